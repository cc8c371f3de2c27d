/* The text reader, which imports a maze without being told its format.
 *
 * It first finds the rows of the maze, which may be plain lines or the arrays or strings of a
 * program (rows.c), and drops titles and numbering (captions.c). The rows become a board of glyphs,
 * with one for each separated value (value-rows.c) or for each character (character-rows.c). Then
 * the glyphs become wall and floor tiles. A line drawing is traced (line-art.c). In any other text,
 * each glyph gets a meaning (glyph-meanings.c); if wall and floor could be swapped, the reading
 * that looks more like a maze wins (wall-polarity.c). Finally the tiles become a maze of square
 * cells if they alternate as cells and walls, and a tile maze if not (board-to-maze.c).
 *
 * text-grid.c runs these steps. A harmless guess adds a notice, and an ambiguous text is refused.
 * docs/importing.md has the rules for users. */
#pragma once

#include "export-types.h"
#include "glyph-board.h"

/* Reads any text grid, and sets `format` to the export format that is most like it. `wall_digit`
 * may be MW_WALL_DIGIT_UNKNOWN. */
gboolean mw_import_text(MwLine text, int wall_digit, MwDesign *design, MwFormat *format,
                        GString *notice, const MwProgress *progress, GError **error);

/* Finds Mazewright's own JSON in a text, even within a code fence or after remarks. The result's
 * `start` is NULL if there is none. */
MwLine mw_import_find_json(MwLine text);
gboolean mw_import_json(MwLine text, MwDesign *design, const MwProgress *progress, GError **error);

/* Whether the line is a single value, such as `1`, `255`, `1.0` or `true`. */
gboolean mw_line_is_one_value(MwLine line);
/* Returns the separator between values, with a space for any white space. Returns 0 if the lines
 * are to be read character by character. */
char mw_values_separator(const MwLines *lines);
gboolean mw_board_read_values(MwBoard *board, const MwLines *lines, char separator, GError **error);

/* Fills the board with a glyph for each column of the text. */
gboolean mw_board_read_characters(MwBoard *board, const MwLines *lines, GError **error);
/* If every tile is drawn several characters wide, reduces each to one column. */
void mw_board_narrow(MwBoard *board);

gboolean mw_lines_are_art(const MwLines *lines);
/* Replaces the characters of a line drawing by tiles. */
gboolean mw_board_trace_art(MwBoard *board, GString *notice, GError **error);

/* Replaces the glyphs by tiles. `fixed` is NULL unless the format defines the glyphs; then it is a
 * NULL-terminated list with the glyphs of each MwTile. */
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
/* Returns the position of the first such tile. Its row is -1 if there is none. */
MwPosition mw_board_find(const MwBoard *board, MwTile tile);

typedef struct {
    guint regions;
    gboolean joined; /* there is an entry and an exit, and a way between them */
} MwReach;

gboolean mw_board_reach(const MwBoard *board, MwReach *reach, GError **error);
/* Compares two readings with wall and floor swapped. Sets `better` to the index of the one that is
 * more like a maze, or to -1 for a tie. */
gboolean mw_board_compare_readings(const MwBoard boards[2], int *better, GError **error);

MwMaze *mw_board_to_maze(const MwBoard *board, MwLattice lattice, GError **error);
