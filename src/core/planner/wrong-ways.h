/* Grows the wrong ways of a plan from their roots, until they share all of the floor. */
#pragma once

#include "fork-placing.h"

/* `roots` is an array of MwRoot. With `keeps_stubs`, the short dead ends that the algorithm carved
 * beside the solution still open onto it. */
gboolean mw_grow_wrong_ways(MwForest *forest, const GArray *roots, gboolean keeps_stubs,
                            GError **error);
