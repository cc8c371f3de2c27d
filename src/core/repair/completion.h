/* Completion: makes any maze with walls perfect, by Kruskal's spanning tree algorithm.
 *
 * It takes the pinned passages first, then the other passages, then the walls. A side ends up open
 * if it connects cells that were not yet connected, and closed otherwise. So at most loops +
 * regions - 1 sides change. A pinned side never does, so pinned loops and areas sealed by pinned
 * walls remain. */
#pragma once

#include "disjoint-sets.h"
#include "maze/maze.h"
#include "progress.h"
#include "random.h"

/* Where walls should change. With neither a focus nor a region, they change anywhere. */
typedef struct {
    const MwPoint *focus; /* as near to this as can be */
    const guint8 *region; /* between cells that are non-zero here */
    gboolean keeps_loops; /* no passage closes, and only just enough walls open to join all parts */
} MwPreference;

gboolean mw_complete(MwMaze *maze, MwPreference preference, MwRandom *random,
                     const MwProgress *progress, GError **error);

/* Merges the sets of the cells that locked passages and crossings connect. A crossing that would
 * close a loop is removed. The one at `focus`, which may be NULL, has priority over the others. */
void mw_join_pins(MwMaze *maze, MwSetLink *sets, const MwPoint *focus);
