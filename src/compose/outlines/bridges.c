/* Scan lines cross the outline along each row and column of cells, and record where they enter and
 * leave an island (its "shores"). Every stretch between two islands is a possible bridge with a
 * cost, and the cheapest ones that join separate islands are built. Islands that no row or column
 * connects get slanting bridges between their nearest points. */
#include "bridges.h"

#include "repair/disjoint-sets.h"

/* A bridge reaches this far into its islands, which must be thicker than that there. */
#define LANDING 0.25
/* Each row is scanned along the middle and both edges of a bridge. */
#define LANES 3
/* The preferred height of a bridge, as a fraction from the top. Between two upright strokes, a
 * bridge halfway down would look like an H, and one at the foot like a U. */
#define USUAL_HEIGHT 0.76

typedef struct {
    double at;
    guint island; /* numbered from 1 */
} Shore;

/* Rows are scanned, or with `turned` columns; then x and y are swapped throughout. */
typedef struct {
    gboolean turned;
    double first_row; /* halfway between two rows of cells, where the scan is of the lines between
                         them */
    GPtrArray *lanes; /* sorted Shores for each lane of each row */
    GArray *bounds;   /* an MwRect for each island */
} Scan;

typedef struct {
    MwPoint corners[2 * LANES];
    guint islands[2];
    double cost;
} Bridge;

static MwPoint turn(const Scan *scan, MwPoint point)
{
    return scan->turned ? (MwPoint){point.y, point.x} : point;
}

static double lane_height(const Scan *scan, guint lane)
{
    const guint row = lane / LANES;
    return scan->first_row + row + 0.5 + ((int)(lane % LANES) - 1) * MW_BRIDGE_HALF_WIDTH;
}

static void scan_ring(const Scan *scan, const GArray *ring, guint island)
{
    MwRect *bounds = &g_array_index(scan->bounds, MwRect, island);
    for (guint i = 0; i < ring->len; i++) {
        const MwPoint from = turn(scan, mw_ring_point(ring, i));
        const MwPoint to = turn(scan, mw_ring_point(ring, i + 1));
        const guint end = LANES * (guint)(MAX(from.y, to.y) - scan->first_row + 1);
        *bounds = mw_rect_include(*bounds, from);
        for (guint lane = LANES * (guint)(MIN(from.y, to.y) - scan->first_row); lane < end;
             lane++) {
            const double y = lane_height(scan, lane);
            if ((from.y > y) == (to.y > y))
                continue;
            const Shore shore = {from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x), island};
            g_array_append_val(scan->lanes->pdata[lane], shore);
        }
    }
}

static int by_place(gconstpointer a, gconstpointer b)
{
    return (((const Shore *)a)->at > ((const Shore *)b)->at) -
           (((const Shore *)a)->at < ((const Shore *)b)->at);
}

/* Returns the shore at which the empty stretch around `at` starts, or NULL if that stretch does not
 * lie between two islands. */
static const Shore *find_water(const Scan *scan, guint lane, double at)
{
    const GArray *shores = scan->lanes->pdata[lane];
    const Shore *all = (void *)shores->data;
    for (guint i = 1; i + 2 < shores->len && all[i].at <= at; i += 2) {
        if (at <= all[i + 1].at)
            return &all[i];
    }
    return NULL;
}

/* Plans a bridge. Its cost grows with its length, with the slant of the shores that it meets, and
 * with its distance from the preferred height. It is HUGE_VAL if the bridge cannot be built. */
static Bridge plan_bridge(const Scan *scan, guint middle_lane, const Shore *start)
{
    Bridge bridge = {.islands = {start[0].island, start[1].island}};
    for (guint i = 0; i < LANES; i++) {
        const double y = lane_height(scan, middle_lane - 1 + i);
        const Shore *own = find_water(scan, middle_lane - 1 + i, (start[0].at + start[1].at) / 2);
        if (!own || own[0].island != start[0].island || own[1].island != start[1].island ||
            MIN(own[0].at - own[-1].at, own[2].at - own[1].at) < 2 * LANDING)
            return (Bridge){.cost = HUGE_VAL};
        bridge.corners[i] = turn(scan, (MwPoint){own[0].at - LANDING, y});
        bridge.corners[2 * LANES - 1 - i] = turn(scan, (MwPoint){own[1].at + LANDING, y});
        bridge.cost += fabs(own[0].at - start[0].at) + fabs(own[1].at - start[1].at);
    }
    const MwRect shared = mw_rect_intersect(g_array_index(scan->bounds, MwRect, start[0].island),
                                            g_array_index(scan->bounds, MwRect, start[1].island));
    /* A sideways bridge to a small island costs extra, so that the dot of an i is joined to its
     * stem. */
    const double tallest =
        MAX(mw_rect_height(g_array_index(scan->bounds, MwRect, start[0].island)),
            mw_rect_height(g_array_index(scan->bounds, MwRect, start[1].island)));
    bridge.cost += !scan->turned && mw_rect_height(shared) < 0.4 * tallest ? tallest / 3 : 0;
    bridge.cost +=
        start[1].at - start[0].at +
        (scan->turned ? 0.3 : 0.8) * fmin(fabs(lane_height(scan, middle_lane) - shared.top -
                                               USUAL_HEIGHT * mw_rect_height(shared)),
                                          12);
    return bridge;
}

static void plan_bridges(GArray *plans, const MwRegion *outline, gboolean turned, double offset)
{
    const MwRect bounds = mw_region_bounds(outline);
    g_autoptr(GPtrArray) lanes = mw_polylines_new();
    g_autoptr(GArray) islands = g_array_new(FALSE, FALSE, sizeof(MwRect));
    const Scan scan = {turned, floor(turned ? bounds.left : bounds.top) - 1 - offset, lanes,
                       islands};
    while (lanes->len <
           LANES * (guint)((turned ? bounds.right : bounds.bottom) + 2 - scan.first_row))
        g_ptr_array_add(lanes, g_array_new(FALSE, FALSE, sizeof(Shore)));
    for (guint island = 0; island <= mw_region_count_parts(outline); island++) {
        g_autoptr(GPtrArray) rings =
            island ? mw_region_rings(mw_region_part(outline, island - 1)) : mw_polylines_new();
        g_array_append_vals(islands, &MW_EMPTY_RECT, 1);
        for (guint i = 0; i < rings->len; i++)
            scan_ring(&scan, rings->pdata[i], island);
    }
    for (guint lane = 0; lane < lanes->len; lane++)
        g_array_sort(lanes->pdata[lane], by_place);
    for (guint lane = 1; lane < lanes->len; lane += LANES) {
        const GArray *shores = lanes->pdata[lane];
        for (guint i = 1; i + 2 < shores->len; i += 2) {
            const Shore *start = &g_array_index(shores, Shore, i);
            Bridge bridge = start[0].island != start[1].island ? plan_bridge(&scan, lane, start)
                                                               : (Bridge){.cost = HUGE_VAL};
            bridge.cost += 3 * offset;
            if (bridge.cost < HUGE_VAL)
                g_array_append_val(plans, bridge);
        }
    }
}

static int by_cost(gconstpointer a, gconstpointer b)
{
    return mw_compare(round(1e4 * ((const Bridge *)a)->cost),
                      round(1e4 * ((const Bridge *)b)->cost));
}

static MwRegion *build_straight_bridges(const MwRegion *outline)
{
    g_autoptr(GArray) plans = g_array_new(FALSE, FALSE, sizeof(Bridge));
    g_autofree MwSetLink *joined = g_new0(MwSetLink, mw_region_count_parts(outline) + 1);
    g_autoptr(GPtrArray) rings = mw_polylines_new();
    for (int i = 0; i < 4; i++)
        plan_bridges(plans, outline, i % 2, i < 2 ? 0 : 0.5);
    g_array_sort(plans, by_cost);
    for (guint i = 0; i < plans->len; i++) {
        const Bridge *bridge = &g_array_index(plans, Bridge, i);
        if (!mw_sets_join(joined, bridge->islands[0], bridge->islands[1]))
            continue;
        GArray *ring = g_array_append_vals(mw_polyline_new(), bridge->corners, 2 * LANES);
        mw_ring_orient(ring, TRUE);
        g_ptr_array_add(rings, ring);
    }
    return mw_region_new_filled(rings);
}

/* Joins each island to the one nearest to it, which at least halves their number. */
static MwRegion *build_slanting_bridges(const MwRegion *outline)
{
    const guint count = mw_region_count_parts(outline);
    g_autoptr(GPtrArray) lines = mw_polylines_new();
    for (guint i = 0; i < count; i++) {
        const MwRegion *island = mw_region_part(outline, i);
        GArray *best = g_array_set_size(mw_polyline_new(), 2);
        double least = HUGE_VAL;
        for (guint k = 0; k < count; k++) {
            const MwRegion *other = mw_region_part(outline, k);
            MwPoint ends[2];
            if (k == i ||
                !mw_rect_overlaps(mw_rect_grow(mw_region_bounds(island), least),
                                  mw_region_bounds(other)) ||
                mw_region_find_nearest(island, other, ends) >= least)
                continue;
            least = mw_point_distance(ends[0], ends[1]);
            g_array_append_vals(g_array_set_size(best, 0), ends, 2);
        }
        g_ptr_array_add(lines, best);
    }
    return mw_region_new_around(lines, MW_BRIDGE_HALF_WIDTH, TRUE);
}

MwRegion *mw_bridge_islands(MwRegion **outline)
{
    MwRegion *added = mw_region_new_empty();
    for (guint round = 0; mw_region_count_parts(*outline) > 1 && round < 16; round++) {
        g_autoptr(MwRegion) built =
            (round ? build_slanting_bridges : build_straight_bridges)(*outline);
        g_autoptr(MwRegion) spans = mw_region_subtract(built, *outline);
        mw_region_replace(&added, mw_region_unite(added, spans));
        mw_region_replace(outline, mw_region_unite(*outline, built));
    }
    return added;
}
