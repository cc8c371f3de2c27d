/* Chooses where the wrong ways leave a planned solution. */
#pragma once

#include "forest.h"
#include "random.h"

/* A solver tends to take the way that leads toward the exit or, if solving backward, toward the
 * entry. These say how far the wrong ways should use that: from -1, not at all, to 1, wherever they
 * can. */
typedef struct {
    double forward, backward;
} MwLure;

/* The start of a wrong way, or of the part behind a false entry or exit. */
typedef struct {
    MwNode node;
    const MwArc *arc; /* from the solution; NULL at a false end */
    double appeal;    /* how well it suits the lure, from -2 to 2 */
    guint32 place;    /* the index on the solution that the arc leaves from */
} MwRoot;

/* Adds about `wanted` roots to an array of MwRoot, spread evenly along the solution. Each pocket
 * that the solution cuts off gets one at least, and one too small to be a choice is not counted. */
gboolean mw_place_forks(const MwForest *forest, guint32 wanted, MwLure lure, MwRandom *random,
                        GArray *roots, GError **error);
