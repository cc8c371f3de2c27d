/* Makes a round tour of square cells turn as often as the passages of an ordinary maze do. */
#pragma once

#include "maze.h"
#include "progress.h"
#include "random.h"

/* `cells` lists, as MwCell, a way that ends next to where it began. It becomes another way through
 * the same cells, between the same two ends. */
gboolean mw_wiggle(MwGrid *grid, GArray *cells, MwRandom *random, const MwProgress *progress,
                   GError **error);
