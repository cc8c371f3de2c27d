/* The steps from a text to a maze. Lines become a board of glyphs, the glyphs become tiles, and
 * the tiles become a maze. docs/importing.md has the rules. */
#pragma once

#include "export-types.h"
#include "glyph-board.h"

/* Reads any text grid, and says which of our formats is of its kind. `wall_digit` may be
 * MW_WALL_DIGIT_UNKNOWN. */
gboolean mw_import_text(MwLine text, int wall_digit, MwDesign *design, MwFormat *format,
                        GString *notice, const MwProgress *progress, GError **error);

/* Our own JSON, which holds any grid and so has no tiles. It is found within a fence or among
 * remarks; the start is NULL if there is none. */
MwLine mw_import_find_json(MwLine text);
gboolean mw_import_json(MwLine text, MwDesign *design, const MwProgress *progress, GError **error);

/* Such as `1`, `255`, `1.0` or `true`. */
gboolean mw_line_is_one_value(MwLine line);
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

/* Whether the tiles alternate as cells and walls. */
typedef enum {
    MW_LATTICE_NONE,
    MW_LATTICE_BORDERED,
    MW_LATTICE_BORDERLESS,
} MwLattice;

MwLattice mw_board_lattice(const MwBoard *board);
/* Where nothing but open corners keeps the board from being a lattice, closes them. */
void mw_board_close_corners(MwBoard *board);
guint mw_board_count_on_edge(const MwBoard *board, guint8 byte);
/* The tiles on the edge that are no wall. */
guint mw_board_count_gaps(const MwBoard *board);
/* Row -1 if there is none. */
MwPosition mw_board_find(const MwBoard *board, MwTile tile);

typedef struct {
    guint regions;
    gboolean joined; /* there is an entry and an exit, and a way between them */
} MwReach;

gboolean mw_board_reach(const MwBoard *board, MwReach *reach, GError **error);
/* Sets `better` to the reading that the evidence speaks for, or to -1 if both are as good. */
gboolean mw_board_compare_readings(const MwBoard boards[2], int *better, GError **error);

MwMaze *mw_board_to_maze(const MwBoard *board, MwLattice lattice, GError **error);
