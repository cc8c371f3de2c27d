/* New mazes from square-celled ones, with the walls, locks and endpoints carried over. */
#pragma once

#include "maze.h"
#include "progress.h"

typedef enum {
    MW_TURN_MIRROR, /* left to right */
    MW_TURN_FLIP,   /* top to bottom */
    MW_TURN_RIGHT,
    MW_TURN_LEFT,
} MwTurn;

MwMaze *mw_maze_turn(const MwMaze *maze, MwTurn turn, GError **error);

/* Crops or extends at the right and the bottom. Endpoints on those edges move with them, and a
 * perfect maze is completed so that it stays one. */
MwMaze *mw_maze_resize(const MwMaze *maze, MwSize size, guint64 seed, const MwProgress *progress,
                       GError **error);
