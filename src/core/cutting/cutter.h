/* The cutter divides an outline into the cells of a grid, so that every cell can be reached and no
 * passage is too narrow to draw a line through. It serves smooth outlines on any lattice, and the
 * free-form grids.
 *
 * A pattern (pattern.h) supplies line segments: the walls of the lattice near the outline, Voronoi
 * cells, or concentric bands. These and the outline are split where they cross (noding.h) and
 * linked into a half-edge structure (subdivision.h). Its faces inside the outline are the pieces
 * (pieces.h), and each sliver among them is merged into a neighbour.
 *
 * The boundary between two pieces is a door (doors.h) if a path from one centre to the other can
 * pass through it and keep clear of all walls. Only doors become sides of cells, which a maze can
 * open; every other boundary is a fixed wall. While the doors leave the pieces in several connected
 * components, each smaller component merges a piece with another, and the doors are found again.
 *
 * Merging can leave a cell too large. The cut is then repeated with short extra walls to the
 * outline (spokes.h), and any cell that is still too large is split (splitting.h). Finally the
 * pieces are written out as a mesh (drafting.h). */
#pragma once

#include "mesh/mesh.h"
#include "pattern.h"

typedef struct {
    MwGridKind kind;
    MwSize size;
    const MwRegion
        *outline; /* connected and within the grid's bounds, or NULL to fill the bounds */
    const MwOutlineNotes *notes; /* may be NULL */
    MwSpacing spacing;           /* for the organic grid */
    /* If the result has fewer cells than this, the caller will try another size. The cutter then
     * saves the time that splitting large cells would take. */
    guint fewest_cells;
} MwCutOrder;

/* Fails with MW_ERROR_IMPOSSIBLE where the outline is too thin for the cells. */
MwGrid *mw_cut_grid(MwCutOrder order, const MwProgress *progress, GError **error);
