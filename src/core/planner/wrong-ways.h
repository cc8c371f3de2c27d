/* Grows the wrong ways of a plan from their roots, until they share all of the floor. */
#pragma once

#include "fork-placing.h"

typedef struct {
    /* The short dead ends that the algorithm carved beside the solution still open onto it. */
    gboolean keeps_stubs;
    /* For the entry and the exit: no wrong way leads farther from the other endpoint than this one
     * lies, unless that is the only way to cover the floor. */
    gboolean is_farthest[MW_ENDS];
} MwGrowing;

/* `roots` is an array of MwRoot. */
gboolean mw_grow_wrong_ways(MwForest *forest, const GArray *roots, MwGrowing growing,
                            GError **error);
