/* Chooses the stretch of the outline where a cell could have an entry or exit (a gap). It must be
 * straight enough, wide enough, and reachable in a straight line from the cell's centre. */
#pragma once

#include "mesh/mesh-draft.h"
#include "pieces.h"

/* The side number that the gap has until the caller gives it its own. */
#define MW_UNNUMBERED_GAP MW_MAX_SIDES

/* Inlets are the areas outside the outline whose mouth is too narrow for a path to enter. A gap
 * must not open into one. */
typedef struct {
    MwRegion *region;
    MwRegionIndex *index;
} MwInlets;

MwInlets mw_inlets_find(const MwPieces *pieces);
void mw_inlets_clear(MwInlets *inlets);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwInlets, mw_inlets_clear)

/* Marks the gap in `corners`, the cell's MwDraftCorners, which must begin at the start of a run.
 * Returns the direction out of the maze, or a zero vector if no gap fits. */
MwPoint mw_mark_gap(const MwPieces *pieces, const MwInlets *inlets, GArray *corners,
                    MwPoint center);
