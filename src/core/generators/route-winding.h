/* Makes a closed route through square cells bend as often as the passages of an ordinary maze do.
 * */
#pragma once

#include "maze/maze.h"
#include "progress.h"
#include "random.h"

/* `cells` must be a path that ends next to its start. It is reordered into another path through the
 * same cells, with the same two ends. */
gboolean mw_wind_route(MwGrid *grid, MwCellList *cells, MwRandom *random,
                       const MwProgress *progress, GError **error);
