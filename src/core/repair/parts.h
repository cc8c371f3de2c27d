/* Divides a maze into one part for the true entry and exit, and one for each false one. */
#pragma once

#include "maze.h"
#include "progress.h"
#include "random.h"

typedef enum {
    MW_DIVIDE_GENTLY,    /* no wall opens while any passage leads on */
    MW_DIVIDE_WINDING,   /* each part follows passages as far as it can, and then breaks through */
    MW_DIVIDE_COMPACTLY, /* the parts grow whatever the walls, and so seldom shut each other in */
} MwDivision;

/* Closes and locks the sides between the parts; each part still needs completing. If `fair` is
 * given, that happens only where each false part gets half of an equal share, and it says whether.
 * To divide gently without it, the way from the entry to the exit must be pinned. The maze must
 * allow locks.
 */
gboolean mw_parts_divide(MwMaze *maze, MwDivision division, MwRandom *random, gboolean *fair,
                         const MwProgress *progress, GError **error);
