/* Mirrors and rotates a maze with its walls, locks and endpoints. Its layer is left behind. */
#pragma once

#include "maze/maze.h"
#include "turn-motions.h"

gboolean mw_grid_can_turn(const MwGrid *grid, MwTurn turn);

/* Gives the motion too. The rows of hexagons and triangles may need one more column afterwards. No
 * cell of the maze may be covered. */
MwMaze *mw_maze_turn(const MwMaze *maze, MwTurn turn, MwMotion *motion, GError **error);
