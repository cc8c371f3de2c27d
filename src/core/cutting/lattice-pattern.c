/* The pattern of a lattice: the walls of those of its cells that lie near the outline. */
#include "pattern.h"

#include "mesh/mesh.h"

#include <string.h>

#define NEAR 1U
/* This distance includes the cells that the outline crosses, and two more rows for them to merge
 * with. */
#define NEAR_DISTANCE 2.9
#define NEAR_DISTANCE_ON_DISC 3.6
#define SAMPLE_STEP 0.7
#define ARC_TOLERANCE 0.004
#define KEEP 0.27

typedef struct {
    const MwPattern *pattern;
    GArray *near; /* of MwCell */
    MwPoint point;
    double distance;
} Marking;

static void mark_span(MwCell first, MwCell end, gpointer data)
{
    const Marking *marking = data;
    guint8 *bytes = marking->pattern->bytes;
    for (MwCell cell = first; cell < end; cell++) {
        if (bytes[cell] & NEAR || mw_point_distance(mw_grid_center(marking->pattern->lattice, cell),
                                                    marking->point) > marking->distance)
            continue;
        bytes[cell] |= NEAR;
        g_array_append_val(marking->near, cell);
    }
}

static void mark_along(Marking *marking, const GArray *ring)
{
    const MwGrid *lattice = marking->pattern->lattice;
    double ahead = 0;
    for (guint i = 0; i < ring->len; i++) {
        const MwPoint from = mw_ring_point(ring, i);
        const MwPoint to = mw_ring_point(ring, i + 1);
        const double length = mw_point_distance(from, to);
        while (ahead < length) {
            marking->point = mw_point_between(from, to, ahead / length);
            lattice->type->spans(
                lattice, mw_rect_grow(mw_rect_around(marking->point, 0, 0), marking->distance),
                mark_span, marking);
            ahead += SAMPLE_STEP;
        }
        ahead -= length;
    }
}

/* Marks the cells of a row that are inside. Consecutive cells away from the outline are all inside
 * or all outside, so one test serves for them all. */
static void mark_inside(const MwPattern *pattern, MwRow row, const MwRegionIndex *outline)
{
    for (MwCell first = row.first, end = row.first + row.length; first < end;) {
        const guint8 *near = memchr(pattern->bytes + first, MW_MESH_OUTSIDE | NEAR, end - first);
        const MwCell stop = near ? (MwCell)(near - pattern->bytes) : end;
        if (stop > first &&
            mw_region_index_covers(outline, mw_grid_center(pattern->lattice, first)))
            memset(pattern->bytes + first, 0, stop - first);
        first = stop + 1;
    }
}

/* Adds the side of a cell, which is on the frontier if that cell stays whole. */
static void add_side(const MwPattern *pattern, MwEdge edge)
{
    const MwArcTest is_arc = pattern->lattice->type->is_arc;
    MwPoint ends[2];
    mw_grid_side_ends(pattern->lattice, edge, ends);
    const double radius = is_arc && is_arc(ends[0], ends[1]) ? mw_point_length(ends[0]) : 0;
    const double length = mw_point_distance(ends[0], ends[1]);
    const guint steps = radius > 0 ? (guint)ceil(length / sqrt(8 * radius * ARC_TOLERANCE)) : 1;
    MwPoint from = ends[0];
    for (guint step = 1; step <= steps; step++) {
        const MwPoint to =
            step == steps ? ends[1]
                          : mw_point_with_length(
                                mw_point_between(ends[0], ends[1], (double)step / steps), radius);
        const MwFrontier frontier = {{mw_spot_near(from), mw_spot_near(to)}, mw_edge_cell(edge)};
        if (pattern->bytes[frontier.cell] == 0)
            g_array_append_val(pattern->frontier, frontier);
        else
            mw_pattern_add(pattern, from, to);
        from = to;
    }
}

static void add_cell(const MwPattern *pattern, MwCell cell)
{
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(pattern->lattice, cell)) {
        const MwEdge twin = mw_grid_twin(pattern->lattice, mw_edge(cell, side));
        const guint8 beyond = pattern->bytes[mw_edge_cell(twin)];
        if (beyond == 0)
            add_side(pattern, twin);
        else if (!(beyond & NEAR) || cell < mw_edge_cell(twin))
            add_side(pattern, mw_edge(cell, side));
    }
}

gboolean mw_pattern_of_lattice(MwPattern *pattern, MwGrid *lattice, const GPtrArray *rings,
                               const MwRegionIndex *outline, GError **error)
{
    *pattern = mw_pattern_new(KEEP * lattice->type->clearance);
    pattern->lattice = mw_grid_ref(lattice);
    pattern->bytes = mw_new(guint8, lattice->slots, error);
    if (!pattern->bytes || !mw_check_memory_along(rings, error))
        return FALSE;
    memset(pattern->bytes, MW_MESH_OUTSIDE, lattice->slots);
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(MwCell));
    Marking marking = {pattern, near,
                       .distance = lattice->type->is_disc ? NEAR_DISTANCE_ON_DISC : NEAR_DISTANCE};
    for (guint i = 0; i < rings->len; i++)
        mark_along(&marking, rings->pdata[i]);
    for (guint row = 0; row < lattice->rows; row++)
        mark_inside(pattern, lattice->row[row], outline);
    for (guint i = 0; i < near->len; i++)
        add_cell(pattern, g_array_index(near, MwCell, i));
    return TRUE;
}
