#include "subdivision.h"

#include "noding.h"

/* The width, in spots, of the buckets that tell which segments are near the outline. */
#define SQUARE 400
#define SAMPLE_STEP 0.1
#define SAMPLE_SLACK 60
/* Every pattern crosses a ring that is larger than this, so only smaller ones need a tether. */
#define LARGEST_LOOSE_RING (2 * MW_WIDEST_CELLS)

/* Upper bounds on the memory for classifying one segment and for linking one half-edge. */
#define BYTES_A_SEGMENT 64U
#define BYTES_A_LINK 16U

static gint32 square_of(gint32 coordinate)
{
    return (coordinate + (1 << 30)) / SQUARE;
}

/* Adds a segment that may cross others, and marks the squares that it passes. */
static void add_crossing(GArray *segments, MwSpotIndex *squares, MwPoint from, MwPoint to)
{
    const guint steps = (guint)ceil(mw_point_distance(from, to) / SAMPLE_STEP);
    const MwSegment segment = {mw_spot_near(from), mw_spot_near(to)};
    g_array_append_val(segments, segment);
    for (guint step = 0; step < steps; step++) {
        const MwSpot at = mw_spot_near(mw_point_between(from, to, (double)step / steps));
        mw_spot_index_add(squares, (MwSpot){square_of(at.x), square_of(at.y)});
    }
}

static gboolean is_near(const MwSpotIndex *squares, MwSegment segment)
{
    const gint32 left = square_of(MIN(segment.from.x, segment.to.x) - SAMPLE_SLACK);
    const gint32 right = square_of(MAX(segment.from.x, segment.to.x) + SAMPLE_SLACK);
    const gint32 bottom = square_of(MAX(segment.from.y, segment.to.y) + SAMPLE_SLACK);
    for (gint32 y = square_of(MIN(segment.from.y, segment.to.y) - SAMPLE_SLACK); y <= bottom; y++) {
        for (gint32 x = left; x <= right; x++) {
            if (mw_spot_index_find(squares, (MwSpot){x, y}) != MW_NO_SPOT)
                return TRUE;
        }
    }
    return FALSE;
}

/* A small hole that no segment crosses would float inside its cell, and a face cannot have holes.
 * This adds a wall from the hole to the nearest segment. */
static void tether(GArray *tethers, const GArray *ring, const GArray *segments)
{
    const MwRect reach = mw_rect_grow(mw_polyline_bounds(ring), LARGEST_LOOSE_RING);
    MwPoint best[2] = {{0, 0}, {HUGE_VAL, 0}};
    for (guint i = 0; i < segments->len; i++) {
        const MwPoint a = mw_spot_point(g_array_index(segments, MwSegment, i).from);
        const MwPoint b = mw_spot_point(g_array_index(segments, MwSegment, i).to);
        if (!mw_rect_overlaps(reach, mw_rect_between(a, b)))
            continue;
        for (guint k = 0; k < ring->len; k++) {
            const MwPoint point = mw_ring_point(ring, k);
            const MwPoint foot =
                mw_point_between(a, b, CLAMP(mw_segment_nearest(a, b, point), 0.1, 0.9));
            if (mw_ray_reach(a, mw_point_minus(b, a), point, mw_ring_point(ring, k + 1)) <= 1)
                return;
            if (mw_point_distance(point, foot) < mw_point_distance(best[0], best[1])) {
                best[0] = point;
                best[1] = foot;
            }
        }
    }
    if (best[1].x == HUGE_VAL)
        return;
    mw_polyline_add(tethers, best[0]);
    mw_polyline_add(tethers, mw_point_advance(best[1], mw_point_direction(best[0], best[1]), 0.01));
}

/* Returns the segments that need no splitting, and adds the others and the rings to `crossing`. */
static GArray *sort_out(const GPtrArray *rings, const MwPattern *pattern, GArray *crossing)
{
    g_auto(MwSpotIndex) squares = mw_spot_index_new(0);
    g_autoptr(GArray) tethers = mw_polyline_new();
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        const MwRect bounds = mw_polyline_bounds(ring);
        for (guint k = 0; k < ring->len; k++)
            add_crossing(crossing, &squares, mw_ring_point(ring, k), mw_ring_point(ring, k + 1));
        if (i > 0 && MAX(mw_rect_width(bounds), mw_rect_height(bounds)) < LARGEST_LOOSE_RING)
            tether(tethers, ring, pattern->segments);
    }
    for (guint i = 0; i < pattern->spokes->len; i++) {
        const MwSegment spoke = g_array_index(pattern->spokes, MwSegment, i);
        add_crossing(crossing, &squares, mw_spot_point(spoke.from), mw_spot_point(spoke.to));
    }
    for (guint i = 0; i < tethers->len; i += 2) {
        const MwSegment segment = {mw_spot_near(mw_ring_point(tethers, i)),
                                   mw_spot_near(mw_ring_point(tethers, i + 1))};
        g_array_append_val(crossing, segment);
        mw_spot_index_add(&squares, (MwSpot){square_of(segment.to.x), square_of(segment.to.y)});
    }
    GArray *clear = g_array_new(FALSE, FALSE, sizeof(MwSegment));
    for (guint i = 0; i < pattern->segments->len; i++) {
        const MwSegment segment = g_array_index(pattern->segments, MwSegment, i);
        g_array_append_vals(pattern->tangled || is_near(&squares, segment) ? crossing : clear,
                            &segment, 1);
    }
    return clear;
}

static void add_segment(MwSubdivision *subdivision, MwSegment segment, MwCell whole)
{
    subdivision->halves[subdivision->count++] = (MwHalf){segment.from, .side = MW_NO_SIDE};
    subdivision->halves[subdivision->count++] =
        (MwHalf){segment.to, .beyond = whole, .side = MW_NO_SIDE};
}

/* Orders the half-edges that leave one vertex clockwise, starting from the right. */
static gboolean comes_before(const MwHalf *halves, guint32 a, guint32 b)
{
    const MwSpot corner = halves[a].from;
    const MwSpot ends[] = {halves[a ^ 1].from, halves[b ^ 1].from};
    const gboolean upward[] = {mw_spot_compare(ends[0], corner) < 0,
                               mw_spot_compare(ends[1], corner) < 0};
    if (upward[0] != upward[1])
        return upward[1];
    return (gint64)(ends[0].x - corner.x) * (ends[1].y - corner.y) >
           (gint64)(ends[0].y - corner.y) * (ends[1].x - corner.x);
}

/* Sets `next` and `previous`. During this step, `piece` is borrowed to link each half-edge to the
 * next one round its vertex. */
static void link_halves(const MwSubdivision *subdivision, guint32 *firsts)
{
    MwHalf *halves = subdivision->halves;
    g_auto(MwSpotIndex) corners = mw_spot_index_new(subdivision->count / 3);
    for (guint32 half = 0; half < subdivision->count; half++) {
        const guint32 known = corners.spots->len;
        guint32 *link = &firsts[mw_spot_index_add(&corners, halves[half].from)];
        if (corners.spots->len > known)
            *link = MW_NO_HALF;
        while (*link != MW_NO_HALF && comes_before(halves, *link, half))
            link = &halves[*link].piece;
        halves[half].piece = *link;
        *link = half;
    }
    for (guint32 corner = 0; corner < corners.spots->len; corner++) {
        for (guint32 half = firsts[corner]; half != MW_NO_HALF; half = halves[half].piece) {
            const guint32 after =
                halves[half].piece != MW_NO_HALF ? halves[half].piece : firsts[corner];
            halves[after ^ 1].next = half;
            halves[half].previous = after ^ 1;
        }
    }
}

static gboolean ends_in_the_open(const MwHalf *halves, guint32 half)
{
    return halves[half].next == (half ^ 1);
}

static void join(MwHalf *halves, guint32 first, guint32 second)
{
    halves[first].next = second;
    halves[second].previous = first;
}

/* Takes a segment out of its faces. `arriving` gets the half-edges that now lead to its two ends;
 * those may have been removed themselves. */
static void unlink_segment(MwHalf *halves, guint32 half, guint32 arriving[2])
{
    arriving[0] = halves[half].previous;
    arriving[1] = halves[half ^ 1].previous;
    const guint32 leaving[] = {halves[half ^ 1].next, halves[half].next};
    join(halves, arriving[0], leaving[0]);
    join(halves, arriving[1], leaving[1]);
    halves[half].next = halves[half ^ 1].next = MW_NO_HALF;
}

guint32 mw_subdivision_remove(const MwSubdivision *subdivision, guint32 half)
{
    MwHalf *halves = subdivision->halves;
    guint32 ends[2];
    unlink_segment(halves, half, ends);
    for (guint i = 0; i < 2; i++) {
        while (ends_in_the_open(halves, ends[i])) {
            guint32 arriving[2];
            unlink_segment(halves, ends[i], arriving);
            ends[i] = arriving[0];
        }
    }
    return halves[ends[1]].next != MW_NO_HALF   ? ends[1]
           : halves[ends[0]].next != MW_NO_HALF ? ends[0]
                                                : MW_NO_HALF;
}

guint32 mw_subdivision_add_corner(MwSubdivision *subdivision, guint32 half, MwSpot at)
{
    MwHalf *halves = subdivision->halves;
    if (mw_spot_equal(halves[half].from, at))
        return half;
    const guint32 rest = subdivision->count;
    subdivision->count += 2;
    halves[rest] = halves[half];
    halves[rest ^ 1] = halves[half ^ 1];
    halves[rest].from = halves[half ^ 1].from = at;
    join(halves, rest, halves[rest].next);
    join(halves, half, rest);
    join(halves, halves[rest ^ 1].previous, rest ^ 1);
    join(halves, rest ^ 1, half ^ 1);
    return rest;
}

void mw_subdivision_connect(MwSubdivision *subdivision, guint32 first, guint32 second)
{
    MwHalf *halves = subdivision->halves;
    const guint32 across = subdivision->count;
    add_segment(subdivision, (MwSegment){halves[first].from, halves[second].from}, MW_NO_CELL);
    join(halves, halves[first].previous, across);
    join(halves, halves[second].previous, across ^ 1);
    join(halves, across, second);
    join(halves, across ^ 1, first);
}

gboolean mw_subdivide(MwSubdivision *subdivision, const GPtrArray *rings, const MwPattern *pattern,
                      GError **error)
{
    if (!mw_check_memory_along(rings, error) ||
        !mw_check_memory(pattern->segments->len, BYTES_A_SEGMENT, error))
        return FALSE;
    g_autoptr(GArray) crossing = g_array_new(FALSE, FALSE, sizeof(MwSegment));
    g_autoptr(GArray) segments = sort_out(rings, pattern, crossing);
    g_autoptr(GArray) split = mw_split_at_crossings(crossing, error);
    if (!split || !mw_check_memory(segments->len + split->len, 2 * sizeof(MwSegment), error))
        return FALSE;
    g_array_append_vals(segments, split->data, split->len);
    const gsize count = 2 * ((gsize)segments->len + pattern->frontier->len);
    g_autofree guint32 *firsts = mw_new(guint32, count + 1, error);
    *subdivision = (MwSubdivision){firsts ? mw_new(MwHalf, count + 1, error) : NULL,
                                   .capacity = (guint32)count};
    if (!subdivision->halves || !mw_check_memory(count, BYTES_A_LINK, error))
        return FALSE;
    for (guint i = 0; i < segments->len; i++)
        add_segment(subdivision, g_array_index(segments, MwSegment, i), MW_NO_CELL);
    for (guint i = 0; i < pattern->frontier->len; i++)
        add_segment(subdivision, g_array_index(pattern->frontier, MwFrontier, i).segment,
                    g_array_index(pattern->frontier, MwFrontier, i).cell);
    link_halves(subdivision, firsts);
    for (guint32 half = 0; half < subdivision->count; half++) {
        if (ends_in_the_open(subdivision->halves, half))
            mw_subdivision_remove(subdivision, half);
    }
    return TRUE;
}
