/* Pieces of JSON that the export and the report share. They stream, as a maze can be huge. */
#pragma once

#include "maze/maze.h"
#include "output.h"

/* Writes [column, row], or null for MW_NO_CELL. */
void mw_json_cell(MwOutput *output, const MwGrid *grid, MwCell cell);

void mw_json_cells(MwOutput *output, const MwGrid *grid, const MwCellList *cells);
/* Writes the opening brace, and the members "grid", "columns" and "rows". */
void mw_json_begin_maze(MwOutput *output, const MwMaze *maze);
/* Writes "entry" and "exit", each after a comma, and "entries" and "exits" if there are false ends.
 * Which of several ends is the true one is written only if `revealed` is set. */
void mw_json_ends(MwOutput *output, const MwMaze *maze, gboolean revealed);

void mw_json_string(MwOutput *output, const char *text);
