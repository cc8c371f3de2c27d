/* Repair on the tile grid, where a wall takes a whole tile and touches four neighbours. */
#pragma once

#include "maze/maze.h"
#include "progress.h"

/* Keeps the endpoints and a shortest way between them. It changes little, though not always the
 * least possible. */
gboolean mw_repair_tiles(MwMaze *maze, const MwProgress *progress, GError **error);
