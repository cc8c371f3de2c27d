/* Carries a maze over to another grid in the same place, such as one cut to a new outline. */
#pragma once

#include "analysis/analysis.h"
#include "progress.h"

/* Walls, locks and endpoints stay wherever there are still cells for them. The result is as sound
 * as the maze was, or with `perfect` it is perfect. */
MwMaze *mw_maze_carry_over(const MwMaze *maze, MwGrid *grid, gboolean perfect, guint64 seed,
                           const MwProgress *progress, GError **error);

/* Makes a maze that was made from `model` as sound as that is: perfect, or in one piece. */
gboolean mw_maze_mend_like(MwMaze *maze, const MwAnalysis *model, guint64 seed,
                           const MwProgress *progress, GError **error);
