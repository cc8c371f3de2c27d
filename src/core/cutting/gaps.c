#include "gaps.h"

/* The preferred width of a gap, as a multiple of the grid's clearance. */
#define USUAL_GAP 1.05
#define SEARCH_STEP 0.2
#define COARSE_TOLERANCE 0.03

static MwRegion *fill_first(const GPtrArray *rings)
{
    g_autoptr(GPtrArray) outer = mw_polylines_new();
    if (rings->len > 0)
        g_ptr_array_add(outer, mw_ring_thinned(rings->pdata[0], COARSE_TOLERANCE));
    return mw_region_new_filled(outer);
}

MwInlets mw_inlets_find(const MwPieces *pieces)
{
    g_autoptr(MwRegion) body = fill_first(pieces->rings);
    g_autoptr(MwRegion) grown = mw_region_grow(body, mw_pieces_keep_from_border(pieces), TRUE);
    g_autoptr(GPtrArray) grown_rings = mw_region_rings(grown);
    g_autoptr(MwRegion) closed = fill_first(grown_rings);
    MwRegion *region = mw_region_subtract(closed, body);
    return (MwInlets){region, mw_region_index_new(region)};
}

void mw_inlets_clear(MwInlets *inlets)
{
    g_clear_pointer(&inlets->index, mw_region_index_free);
    g_clear_pointer(&inlets->region, mw_region_free);
}

static MwDraftCorner *corner_at(const GArray *corners, guint index)
{
    return &g_array_index(corners, MwDraftCorner,
                          index < corners->len ? index : index - corners->len);
}

static MwPoint point_at(const GArray *corners, guint index)
{
    return mw_spot_point(corner_at(corners, index)->at);
}

static gboolean is_on_outline(const GArray *corners, guint index)
{
    return corner_at(corners, index)->beyond.row < 0;
}

static double length_at(const GArray *corners, guint index)
{
    return mw_point_distance(point_at(corners, index), point_at(corners, index + 1));
}

/* Returns the index of the corner that lies `distance` along the boundary from corner `index`. It
 * inserts one if there is none. */
static guint split(GArray *corners, guint index, double distance)
{
    const double slack = 0.01;
    for (; distance > length_at(corners, index) - slack && distance > slack; index++)
        distance -= length_at(corners, index);
    if (distance <= slack)
        return index;
    MwDraftCorner added = *corner_at(corners, index);
    added.at = mw_spot_near(mw_point_between(point_at(corners, index), point_at(corners, index + 1),
                                             distance / length_at(corners, index)));
    g_array_insert_val(corners, index + 1, added);
    return index + 1;
}

typedef struct {
    guint run;    /* the corner at which a stretch of the outline starts */
    double start; /* the distance from that corner to the gap */
    double width;
} Gap;

static void mark(GArray *corners, Gap gap, MwPoint posts[2])
{
    const guint first = split(corners, gap.run, gap.start);
    const guint end = split(corners, first, gap.width);
    for (guint i = first; i < end; i++)
        corner_at(corners, i)->side = MW_UNNUMBERED_GAP;
    posts[0] = point_at(corners, first);
    posts[1] = point_at(corners, end);
}

/* Returns a score for the gap, higher for a better one, or -HUGE_VAL if no path fits through it. */
static double judge(const MwPieces *pieces, const MwInlets *inlets, const GArray *corners, Gap gap,
                    MwPoint center)
{
    g_autoptr(GArray) marked = g_array_new(FALSE, FALSE, sizeof(MwDraftCorner));
    MwPoint posts[2];
    mark(g_array_append_vals(marked, corners->data, corners->len), gap, posts);
    GArray *obstacles = g_array_set_size(pieces->obstacle_lists[0], marked->len);
    for (guint i = 0; i < marked->len; i++)
        g_array_index(obstacles, MwObstacle, i) = (MwObstacle){
            point_at(marked, i), point_at(marked, i + 1),
            is_on_outline(marked, i) ? mw_pieces_keep_from_border(pieces) : pieces->pattern->keep,
            corner_at(marked, i)->side == MW_UNNUMBERED_GAP};
    const MwPoint middle = mw_point_between(posts[0], posts[1], 0.5);
    const double chord = mw_point_distance(posts[0], posts[1]);
    if (chord < 2 * mw_pieces_keep_from_border(pieces) || chord < 0.85 * gap.width ||
        mw_point_cross(mw_point_minus(posts[1], posts[0]), mw_point_minus(center, posts[0])) <= 0 ||
        mw_obstacles_way_margin(obstacles, center, middle) < 0)
        return -HUGE_VAL;
    const MwPoint along = mw_point_direction(posts[0], posts[1]);
    const MwPoint before = mw_point_advance(middle, (MwPoint){along.y, -along.x},
                                            1.8 * mw_pieces_keep_from_border(pieces));
    if (mw_region_index_covers(inlets->index, before) ||
        mw_region_index_covers(pieces->outline, before))
        return -HUGE_VAL;
    return chord - 4 * (gap.width - chord) - 0.3 * mw_point_distance(center, middle);
}

MwPoint mw_mark_gap(const MwPieces *pieces, const MwInlets *inlets, GArray *corners, MwPoint center)
{
    Gap best = {0};
    double most = -HUGE_VAL;
    for (guint run = 0, end = 0; run < corners->len; run = MAX(end, run + 1)) {
        double length = 0;
        for (end = run; end < corners->len && is_on_outline(corners, end); end++)
            length += length_at(corners, end);
        const double width = MIN(length, USUAL_GAP * pieces->clearance);
        const guint steps = (guint)((length - width) / SEARCH_STEP) + 1;
        for (guint step = 0; step < steps && width > 2 * pieces->pattern->keep; step++) {
            const Gap gap = {run, (step + 0.5) * (length - width) / steps, width};
            const double merit = judge(pieces, inlets, corners, gap, center);
            best = merit > most + 1e-6 ? gap : best;
            most = merit > most + 1e-6 ? merit : most;
        }
    }
    if (best.width == 0)
        return (MwPoint){0, 0};
    MwPoint posts[2];
    mark(corners, best, posts);
    const MwPoint along = mw_point_direction(posts[0], posts[1]);
    return (MwPoint){along.y, -along.x};
}
