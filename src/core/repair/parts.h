/* Divides a maze along its passages into one part for the true entry and exit, and one for each
 * false one. This suits a maze that should change little; planner/partition.h divides a new one. */
#pragma once

#include "maze/maze.h"
#include "progress.h"
#include "random.h"

/* Closes and locks the sides between the parts, each of which still needs completing. The maze must
 * allow locks.
 *
 * If `fair` is NULL, the path from the entry to the exit must be pinned. Otherwise the maze is
 * changed only if every part gets at least half of an equal share, and `fair` says whether it
 * did. */
gboolean mw_parts_divide(MwMaze *maze, MwRandom *random, gboolean *fair, const MwProgress *progress,
                         GError **error);
