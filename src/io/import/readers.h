/* The steps from a text to a maze. Lines become a board of glyphs, the glyphs become tiles, and
 * the tiles become a maze. docs/importing.md has the rules. */
#pragma once

#include "export-types.h"
#include "glyph-board.h"

/* Reads any text grid, and says which of our formats is of its kind. `wall_digit` may be
 * MW_WALL_DIGIT_UNKNOWN. */
gboolean mw_import_text(MwLine text, int wall_digit, MwDesign *design, MwFormat *format,
                        GString *notice, const MwProgress *progress, GError **error);

/* Our own JSON, which holds any grid and so has no tiles. */
gboolean mw_import_is_json(MwLine text);
gboolean mw_import_json(MwLine text, MwDesign *design, const MwProgress *progress, GError **error);

/* The glyph that one value stands for, such as `1`, `1.0` or `true`; 0 if it is no tile. */
gunichar mw_value_glyph(MwLine value);
/* What stands between the values: a space for any white space, and 0 if they are not values. */
char mw_values_separator(const MwLines *lines);
gboolean mw_board_read_values(MwBoard *board, const MwLines *lines, char separator, GError **error);

/* A column for each column of the text. */
gboolean mw_board_read_characters(MwBoard *board, const MwLines *lines, GError **error);
/* Where every tile was drawn several characters wide, leaves one. */
void mw_board_narrow(MwBoard *board);

gboolean mw_lines_are_art(const MwLines *lines);
/* From the characters of a drawing to tiles. */
gboolean mw_board_trace_art(MwBoard *board, GString *notice, GError **error);

/* From glyphs to tiles. Where the format fixes them, `fixed` has the glyphs of each MwTile and
 * then NULL. */
gboolean mw_board_resolve(MwBoard *board, const char *const *fixed, int wall_digit, GString *notice,
                          GError **error);

/* What speaks for a board of tiles, if it is read with `wall` (MW_TILE_WALL or MW_TILE_FLOOR) as
 * the wall. */
typedef enum {
    MW_LATTICE_NONE,
    MW_LATTICE_BORDERED,
    MW_LATTICE_BORDERLESS,
} MwLattice;

MwLattice mw_board_lattice(const MwBoard *board, MwTile wall);
/* The tiles on the edge that are no wall. The first two go into `gaps`. */
guint mw_board_count_gaps(const MwBoard *board, MwTile wall, MwPosition gaps[2]);
/* Row -1 if there is none. */
MwPosition mw_board_find(const MwBoard *board, MwTile tile);

typedef struct {
    guint regions;
    gboolean joined; /* there is an entry and an exit, and a way between them */
} MwReach;

gboolean mw_board_reach(const MwBoard *board, MwTile wall, MwReach *reach, GError **error);
/* Sets `wall` to the tile that the evidence makes the wall, or to -1 if both are as good. */
gboolean mw_board_find_wall_value(const MwBoard *board, int *wall, GError **error);

MwMaze *mw_board_to_maze(const MwBoard *board, MwLattice lattice, GError **error);
