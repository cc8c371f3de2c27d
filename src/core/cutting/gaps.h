/* Marks off the stretch of a cell's outline that can be a gap: straight enough, wide enough, and in
 * plain reach of the cell's centre. */
#pragma once

#include "mesh/mesh-draft.h"
#include "pieces.h"

/* The side number that the gap has until the caller gives it its own. */
#define MW_UNNUMBERED_GAP MW_MAX_SIDES

/* The parts of the outside that no way leads to from the open paper, as the outline is too close
 * around them. A gap must not open into one. */
typedef struct {
    MwRegion *region;
    MwRegionIndex *index;
} MwInlets;

MwInlets mw_inlets_find(const MwPieces *pieces);
void mw_inlets_clear(MwInlets *inlets);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwInlets, mw_inlets_clear)

/* `corners` are the cell's MwDraftCorners, which start where a run does. Returns the gap's
 * direction out of the maze, or nothing if there is no room for one. */
MwPoint mw_mark_gap(const MwPieces *pieces, const MwInlets *inlets, GArray *corners,
                    MwPoint center);
