/* Pieces of JSON that the export and the report share. They stream, as a maze can be huge. */
#pragma once

#include "maze/maze.h"
#include "output.h"

/* [column, row], or null for MW_NO_CELL. */
void mw_json_cell(MwOutput *output, const MwGrid *grid, MwCell cell);

void mw_json_cells(MwOutput *output, const MwGrid *grid, const MwCellList *cells);
/* The opening brace, then "grid", "columns" and "rows". */
void mw_json_begin_maze(MwOutput *output, const MwMaze *maze);
/* The members "entry" and "exit", each after a comma, and "entries" and "exits" if either has
 * several. The true one among several is given only if it is `revealed`. */
void mw_json_ends(MwOutput *output, const MwMaze *maze, gboolean revealed);

void mw_json_string(MwOutput *output, const char *text);
