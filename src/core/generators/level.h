/* Helpers for game levels. A level is a tile maze that is first carved as a square maze of half its
 * size, called its plan. The cells of the plan become the tiles at odd coordinates. */
#pragma once

#include "carver.h"

/* Fills the carver's maze with wall tiles, and returns a plan, which the carver then works on. */
MwMaze *mw_level_begin(MwCarver *carver);

MwCell mw_level_tile_of(const MwMaze *level, const MwMaze *plan, MwCell cell);
/* Returns the cell of the plan that an endpoint of the level is joined to. */
MwCell mw_level_end_cell(const MwMaze *level, const MwMaze *plan, MwEnd end);

/* Turns the plan's cells and passages into floor tiles, and digs to them from the endpoints. */
void mw_level_finish(MwMaze *level, const MwMaze *plan);
