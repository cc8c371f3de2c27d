/* Repair on the tile grid, where a wall takes a whole tile and touches four neighbours. */
#pragma once

#include "maze/maze.h"
#include "progress.h"

/* Makes a tile maze perfect, keeping the endpoints and a shortest path between them. It changes few
 * tiles, though not always the fewest possible. */
gboolean mw_repair_tiles(MwMaze *maze, const MwProgress *progress, GError **error);
