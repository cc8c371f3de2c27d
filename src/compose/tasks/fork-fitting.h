/* Swaps walls until the forks of a maze suit its task. The maze stays perfect, and keeps its pins.
 */
#pragma once

#include "constraints/symmetry.h"
#include "forks.h"
#include "progress.h"
#include "random.h"

/* `forks` must be those of the maze, and are afterwards too; any faults that are left could not be
 * mended.
 * The search is bounded in steps, so a seed always gives the same maze. */
gboolean mw_forks_fit(MwForks *forks, MwMaze *maze, const MwSymmetry *symmetry, MwRandom *random,
                      const MwProgress *progress, GError **error);
