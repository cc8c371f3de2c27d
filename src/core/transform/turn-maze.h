/* Mirrors and rotates a maze with its walls, locks and endpoints. Its layer is left behind. */
#pragma once

#include "maze/maze.h"
#include "turn-motions.h"

gboolean mw_grid_can_turn(const MwGrid *grid, MwTurn turn);

/* Also gives the motion that was applied. A grid of hexagons or triangles may gain a column, as its
 * rows are staggered. No cell of the maze may be covered by an item. */
MwMaze *mw_maze_turn(const MwMaze *maze, MwTurn turn, MwMotion *motion, GError **error);
