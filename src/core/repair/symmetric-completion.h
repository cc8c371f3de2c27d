/* The first half of completing a symmetric maze. */
#pragma once

#include "constraints/symmetry.h"
#include "progress.h"
#include "random.h"

/* Takes like sides together, the passages before the walls, and opens and locks them wherever that
 * closes no loop. Whatever mw_complete() still has to open afterwards is the seam, at which the
 * parts differ. The maze must allow locks. */
gboolean mw_pin_symmetric_passages(MwMaze *maze, const MwSymmetry *symmetry, MwRandom *random,
                                   const MwProgress *progress, GError **error);
