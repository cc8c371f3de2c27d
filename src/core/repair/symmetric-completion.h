/* The first step in completing a symmetric maze. */
#pragma once

#include "constraints/symmetry.h"
#include "progress.h"
#include "random.h"

/* Runs Kruskal's algorithm on orbits, where an orbit is a side with all its images under the
 * symmetry. An orbit is opened and locked unless that would close a loop. The few sides that
 * mw_complete() must open afterwards are the seam, where the maze is not symmetric. The maze must
 * allow locks. */
gboolean mw_pin_symmetric_passages(MwMaze *maze, const MwSymmetry *symmetry, MwRandom *random,
                                   const MwProgress *progress, GError **error);
