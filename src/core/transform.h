/* New mazes from square-celled ones, with the walls, locks and endpoints carried over. */
#pragma once

#include "maze.h"
#include "mesh/mesh-turning.h"
#include "progress.h"

MwMaze *mw_maze_turn(const MwMaze *maze, MwTurn turn, GError **error);

/* Crops or extends at the right and the bottom. Endpoints on those edges move with them, and a
 * perfect maze is completed so that it stays one. The grid must have no mesh. */
MwMaze *mw_maze_resize(const MwMaze *maze, MwSize size, guint64 seed, const MwProgress *progress,
                       GError **error);
