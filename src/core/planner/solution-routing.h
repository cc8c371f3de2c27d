/* Plans a solution that tours the floor. */
#pragma once

#include "forest.h"
#include "random.h"

/* Gives an empty forest its solution, from `start` to `goal` by way of about this many zones. Its
 * length grows with the square root of their number. If the goal cannot be reached, the solution is
 * only the start. */
gboolean mw_route_solution(MwForest *forest, MwNode start, MwNode goal, guint32 zone_count,
                           MwRandom *random, GError **error);
