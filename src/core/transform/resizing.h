/* Resizes a square-celled maze, with its walls, locks and endpoints. Its layer is left behind. */
#pragma once

#include "maze/maze.h"
#include "progress.h"

/* Crops or extends at the right and the bottom. Endpoints on those edges move with them, and a
 * perfect maze is completed so that it stays one. The grid must have no mesh. */
MwMaze *mw_maze_resize(const MwMaze *maze, MwSize size, guint64 seed, const MwProgress *progress,
                       GError **error);
