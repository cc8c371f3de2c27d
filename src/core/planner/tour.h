/* Finds an order in which to visit the zones: a path through as much of the floor as it can. */
#pragma once

#include "floor-graph.h"
#include "random.h"

/* Returns the nodes of a path from node 0 to node 1 that visits none twice. It is empty if there is
 * no such path. */
MwCellList *mw_find_tour(const MwGraph *graph, MwRandom *random, GError **error);
