/* The writers, one for each row of the table of formats. Failures are left in the output. */
#pragma once

#include "export-types.h"
#include "output.h"

void mw_write_svg(const MwExport *export, MwOutput *output);
void mw_write_png(const MwExport *export, MwOutput *output);
void mw_write_dxf(const MwExport *export, MwOutput *output);
void mw_write_stl(const MwExport *export, MwOutput *output);
void mw_write_tile_set(const MwExport *export, MwOutput *output);
void mw_write_blocks(const MwExport *export, MwOutput *output);
void mw_write_ascii(const MwExport *export, MwOutput *output);
void mw_write_unicode(const MwExport *export, MwOutput *output);
void mw_write_matrix(const MwExport *export, MwOutput *output);
void mw_write_csv(const MwExport *export, MwOutput *output);
void mw_write_tsv(const MwExport *export, MwOutput *output);
void mw_write_json(const MwExport *export, MwOutput *output);
void mw_write_c(const MwExport *export, MwOutput *output);
void mw_write_tmx(const MwExport *export, MwOutput *output);
void mw_write_mzw(const MwExport *export, MwOutput *output);

/* Refuses a name that C would not take for the array. */
gboolean mw_check_c_name(const char *name, GError **error);

/* The punctuation of a text format that has one character for each tile. */
typedef struct {
    const char *glyphs; /* by MwTile */
    char separator;     /* 0 for none */
    const char *row_start, *row_end, *last_row_end;
} MwSpelling;

void mw_write_tiles(const MwTileView *tile_view, MwSpelling spelling, MwOutput *output);

/* Returns the digit for each MwTile. The look decides whether a wall is 0 or 1. */
const char *mw_tile_digits(const MwExport *export);
