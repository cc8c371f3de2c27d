/* A pattern is the set of line segments that divide an outline into cells. The segments may extend
 * past the outline. */
#pragma once

#include "geometry/region.h"
#include "grid/grid.h"
#include "progress.h"

/* Gives the width of the cells at a point, from 1 to MW_WIDEST_CELLS. */
typedef struct {
    double (*at)(MwPoint point, gconstpointer data); /* NULL for 1 everywhere */
    gconstpointer data;
} MwSpacing;

#define MW_WIDEST_CELLS 1.9

/* Checks that there is enough memory for one stage of cutting, which grows with the perimeter. */
static inline gboolean mw_check_memory_along(const GPtrArray *rings, GError **error)
{
    const gsize bytes_a_pitch = 3000;
    double length = 0;
    for (guint i = 0; i < rings->len; i++)
        length += mw_ring_length(rings->pdata[i]);
    return mw_check_memory((gsize)length, bytes_a_pitch, error);
}

/* Cells deep inside the outline keep the lattice's shape and are not cut. The frontier is the
 * boundary of that core; this is one segment of it, running clockwise round `cell`. */
typedef struct {
    MwSegment segment;
    MwCell cell;
} MwFrontier;

typedef struct {
    GArray *segments; /* of MwSegment */
    GArray *spokes;   /* of MwSegment; see spokes.h */
    GArray *frontier;
    gboolean tangled; /* the segments cross each other, and the cells need not be convex */
    double keep;      /* the least distance from a path to the centre line of any wall */
    double slack;     /* how far drawing may move a wall; cells must leave space for that */
    MwGrid *lattice;
    guint8 *bytes; /* for each cell of a lattice, MW_MESH_OUTSIDE unless it is in the core */
} MwPattern;

static inline MwPattern mw_pattern_new(double keep)
{
    return (MwPattern){g_array_new(FALSE, FALSE, sizeof(MwSegment)),
                       g_array_new(FALSE, FALSE, sizeof(MwSegment)),
                       g_array_new(FALSE, FALSE, sizeof(MwFrontier)), .keep = keep};
}

static inline void mw_pattern_add(const MwPattern *pattern, MwPoint from, MwPoint to)
{
    const MwSegment segment = {mw_spot_near(from), mw_spot_near(to)};
    if (!mw_spot_equal(segment.from, segment.to))
        g_array_append_val(pattern->segments, segment);
}

static inline void mw_pattern_clear(MwPattern *pattern)
{
    g_clear_pointer(&pattern->segments, g_array_unref);
    g_clear_pointer(&pattern->spokes, g_array_unref);
    g_clear_pointer(&pattern->frontier, g_array_unref);
    g_clear_pointer(&pattern->lattice, mw_grid_unref);
    g_clear_pointer(&pattern->bytes, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwPattern, mw_pattern_clear)

/* Lists only the walls near the outline, so the cost grows with the perimeter, not the area. */
gboolean mw_pattern_of_lattice(MwPattern *pattern, MwGrid *lattice, const GPtrArray *rings,
                               const MwRegionIndex *outline, GError **error);
/* The cells depend only on the bounds and the spacing, so editing the outline does not move
 * them. */
gboolean mw_pattern_of_voronoi_cells(MwPattern *pattern, MwRect bounds, MwSpacing spacing,
                                     const MwProgress *progress, GError **error);
gboolean mw_pattern_of_bands(MwPattern *pattern, const MwRegion *outline,
                             const MwProgress *progress, GError **error);
