/* Divides the floor into one part for the true entry and exit, and one for each false one. */
#pragma once

#include "maze/maze.h"
#include "random.h"

/* Where there is room, each part has at least this much of an equal share of the cells. */
#define MW_FAIR_SHARE 0.5

/* Returns the share of the cells that the true one of so many parts should have. It is drawn so
 * that the true part is as likely as any other to be the largest, or the smallest. */
double mw_draw_true_share(guint parts, MwRandom *random);

/* Closes and locks the sides between the parts; each part still needs completing. The true part
 * winds so as to pass near the share `reach` of the floor. If some part would get less than
 * `least_share` of an equal share, nothing changes, and `divided` says so. The maze must have both
 * endpoints, and allow locks. */
gboolean mw_partition_floor(MwMaze *maze, double least_share, double reach, MwRandom *random,
                            gboolean *divided, GError **error);
