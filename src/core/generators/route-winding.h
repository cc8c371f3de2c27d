/* Makes a closed route through square cells bend as often as the passages of an ordinary maze do.
 * */
#pragma once

#include "maze/maze.h"
#include "progress.h"
#include "random.h"

/* `cells` lists a way that ends next to where it began. It becomes another way through
 * the same cells, between the same two ends. */
gboolean mw_wind_route(MwGrid *grid, MwCellList *cells, MwRandom *random,
                       const MwProgress *progress, GError **error);
