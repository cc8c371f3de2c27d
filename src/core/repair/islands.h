/* Deals with an outline whose floor is in several separate pieces, called islands. */
#pragma once

#include "maze/maze.h"
#include "progress.h"

/* Removes the islands that are too small to matter. Walls play no part in this. */
gboolean mw_islands_drop_specks(MwMaze *maze, const MwProgress *progress, GError **error);

/* Joins all pieces by the shortest bridges of new floor, which has every wall standing. */
gboolean mw_islands_bridge(MwMaze *maze, const MwProgress *progress, GError **error);

/* Lists the cells of all pieces but the largest. */
MwCellList *mw_islands_list_lesser(const MwMaze *maze, GError **error);
