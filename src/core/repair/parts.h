/* Divides a maze along its passages into one part for the true entry and exit, and one for each
 * false one. This suits a maze that should change little; planner/partition.h divides a new one. */
#pragma once

#include "maze/maze.h"
#include "progress.h"
#include "random.h"

/* Closes and locks the sides between the parts, and opens no wall while any passage leads on; each
 * part still needs completing. If `fair` is given, that happens only where each false part gets
 * half of an equal share, and it says whether. Without it, the way from the entry to the exit must
 * be pinned. The maze must allow locks. */
gboolean mw_parts_divide(MwMaze *maze, MwRandom *random, gboolean *fair, const MwProgress *progress,
                         GError **error);
