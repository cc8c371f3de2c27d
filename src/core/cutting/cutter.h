/* Cuts an outline into the cells of a grid, and proves that they are all joined by doors.
 *
 * A pattern divides the outline into pieces; slivers are merged; a stretch between two pieces is a
 * door if a way through it is nowhere pinched; and pieces that doors do not join are merged.
 * Where that leaves a cell too large, the cut is made again with spokes, or the cell is split. */
#pragma once

#include "mesh/mesh.h"
#include "pattern.h"

typedef struct {
    MwGridKind kind;
    MwSize size;
    const MwRegion *outline;     /* in one piece, within the grid's bounds; NULL for all of those */
    const MwOutlineNotes *notes; /* may be NULL */
    MwSpacing spacing;           /* for the organic grid */
    /* A cut with fewer cells only helps to choose a size, so its large cells stay as they are. */
    guint fewest_cells;
} MwCutOrder;

/* Fails with MW_ERROR_IMPOSSIBLE where the outline is too thin for the cells. */
MwGrid *mw_cut_grid(MwCutOrder order, const MwProgress *progress, GError **error);
