/* Changes a maze until its forks suit its task, by local search. Each move opens a wall and closes
 * a passage on the loop that this makes, so the maze stays a spanning tree. A move is kept if the
 * cost does not rise, and now and then if it rises a little. Pinned sides are never changed. */
#pragma once

#include "constraints/symmetry.h"
#include "forks.h"
#include "progress.h"
#include "random.h"

/* `forks` must describe the maze, and is kept up to date. Any faults left in it could not be fixed.
 * The search is limited by steps and not by time, so a seed always gives the same maze. */
gboolean mw_forks_fit(MwForks *forks, MwMaze *maze, const MwSymmetry *symmetry, MwRandom *random,
                      const MwProgress *progress, GError **error);
