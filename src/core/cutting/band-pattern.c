/* The pattern of the contour grid. The outline is shrunk by one cell again and again, which gives
 * concentric bands, and walls across each band ("rungs") divide it into cells. Where opposite
 * stretches of a band meet in the middle of the shape, the band is wider and its rungs are long. A
 * wall along the middle (a "spine") then divides them. */
#include "pattern.h"

#define KEEP 0.27
/* Parts of the next band that are thinner than twice this stay in the current band. */
#define THINNEST_CORE 0.32
#define LONGEST_RUNG (2 * (1 + THINNEST_CORE) + 0.1)
#define SHORTEST_SPINED_RUNG 1.45
/* The least distances between two rungs: at their middles, and anywhere. */
#define RUNG_SPACING 0.95
#define RUNG_CLEARANCE 0.68
#define SHORTEST_JOG 0.5
#define LONGEST_SPINE_STEP 2.3
#define SEARCH_STEP 0.11
#define OVERSHOOT 0.02
#define RING_TOLERANCE 0.006
#define BUCKET 1.5
/* The most memory that the lines and the segments take, for each unit of area. */
#define BYTES_AN_AREA 400U

typedef struct {
    MwPoint from, to;
    guint8 is_rung, starts_at_corner;
    guint32 next; /* one more than the index of the bucket's next line, or 0 */
} Line;

/* A spatial hash of the lines drawn so far. Each is in the bucket that holds its midpoint. */
typedef struct {
    const MwPattern *pattern;
    MwRect bounds;
    int columns, rows;
    guint32 *buckets;
    GArray *lines;
    GArray *near; /* of Line: those around the place that is being tried */
} Board;

static MwPosition bucket_at(const Board *board, double x, double y)
{
    return (MwPosition){(int)CLAMP((x - board->bounds.left) / BUCKET, 0, board->columns - 1),
                        (int)CLAMP((y - board->bounds.top) / BUCKET, 0, board->rows - 1)};
}

static void note_line(const Board *board, Line line)
{
    const MwPosition at =
        bucket_at(board, (line.from.x + line.to.x) / 2, (line.from.y + line.to.y) / 2);
    guint32 *bucket = &board->buckets[at.row * board->columns + at.column];
    line.next = *bucket;
    g_array_append_val(board->lines, line);
    *bucket = board->lines->len;
}

/* Adds a ring to the spatial hash, in segments no longer than 1. */
static void note_ring(const Board *board, const GArray *ring, gboolean is_outline)
{
    for (guint i = 0; i < ring->len; i++) {
        const MwPoint from = mw_ring_point(ring, i);
        const MwPoint to = mw_ring_point(ring, i + 1);
        const guint steps = (guint)ceil(mw_point_distance(from, to));
        const MwPoint before = mw_point_direction(mw_ring_point(ring, i + ring->len - 1), from);
        const gboolean is_corner = mw_point_dot(before, mw_point_direction(from, to)) < 0.6;
        for (guint step = 0; step < steps; step++)
            note_line(board, (Line){mw_point_between(from, to, (double)step / steps),
                                    mw_point_between(from, to, (step + 1.0) / steps), FALSE,
                                    is_corner && step == 0});
        if (!is_outline)
            mw_pattern_add(board->pattern, from, to);
    }
}

static void gather(const Board *board, MwPoint from, MwPoint to, double reach)
{
    const MwRect area = mw_rect_grow(mw_rect_between(from, to), reach);
    const MwPosition first = bucket_at(board, area.left, area.top);
    const MwPosition last = bucket_at(board, area.right, area.bottom);
    g_array_set_size(board->near, 0);
    for (int row = first.row; row <= last.row; row++) {
        for (int column = first.column; column <= last.column; column++) {
            for (guint32 i = board->buckets[row * board->columns + column]; i;
                 i = g_array_index(board->lines, Line, i - 1).next)
                g_array_append_val(board->near, g_array_index(board->lines, Line, i - 1));
        }
    }
}

/* Returns the length of a rung from `start` to the next ring, or 0 if it would be too long or meet
 * that ring at too shallow an angle. */
static double measure_rung(const Board *board, MwPoint start, MwPoint inward)
{
    const MwPoint origin = mw_point_advance(start, inward, OVERSHOOT);
    double length = HUGE_VAL;
    double squareness = 0;
    for (guint i = 0; i < board->near->len; i++) {
        const Line *line = &g_array_index(board->near, Line, i);
        const double reach =
            line->is_rung ? HUGE_VAL : mw_ray_reach(origin, inward, line->from, line->to);
        if (reach < length) {
            length = reach;
            squareness = fabs(mw_point_cross(inward, mw_point_direction(line->from, line->to)));
        }
    }
    return length < LONGEST_RUNG && squareness > 0.72 ? length + OVERSHOOT : 0;
}

/* Whether a rung keeps its distance from the other lines. Rungs of adjacent bands may touch its
 * ends, so they do not count. */
static gboolean is_clear(const Board *board, MwPoint start, MwPoint end)
{
    const MwPoint middle = mw_point_between(start, end, 0.5);
    const MwPoint inward = mw_point_direction(start, end);
    const double half = mw_point_distance(start, middle);
    for (guint i = 0; i < board->near->len; i++) {
        const Line *line = &g_array_index(board->near, Line, i);
        const double distance = mw_segment_distance(line->from, line->to, middle);
        if (!line->is_rung) {
            if (distance < MIN(0.62, 0.7 * half))
                return FALSE;
            continue;
        }
        const double along = mw_point_dot(
            mw_point_minus(mw_point_between(line->from, line->to, 0.5), middle), inward);
        if (distance < half + RUNG_SPACING && fabs(along) < half + 0.05 &&
            (distance < RUNG_SPACING ||
             mw_segments_distance(start, end, line->from, line->to) < RUNG_CLEARANCE))
            return FALSE;
    }
    return TRUE;
}

/* A position on a ring, by the distance along it. It only moves forward. */
typedef struct {
    const GArray *ring;
    guint index;
    double passed;
} Walker;

static MwPoint walk_to(Walker *walker, double distance)
{
    for (;; walker->index++) {
        const MwPoint from = mw_ring_point(walker->ring, walker->index);
        const MwPoint to = mw_ring_point(walker->ring, walker->index + 1);
        const double length = mw_point_distance(from, to);
        if (distance < walker->passed + length)
            return mw_point_between(from, to, (distance - walker->passed) / length);
        walker->passed += length;
    }
}

/* If a rung of the previous band ends nearby, the new rung starts exactly there. That avoids a
 * small jog in the wall. */
static MwPoint line_up(const Board *board, MwPoint start, MwPoint inward)
{
    for (guint i = 0; i < board->near->len; i++) {
        const Line *line = &g_array_index(board->near, Line, i);
        if (line->is_rung && mw_point_distance(line->to, start) < SHORTEST_JOG &&
            mw_point_dot(inward, mw_point_direction(line->from, line->to)) > 0.5)
            return line->to;
    }
    return start;
}

/* If a rung would end near a corner of the next ring, this moves it to end exactly there and
 * returns its length. Otherwise it returns 0. */
static double aim_at_corner(const Board *board, MwPoint *start, MwPoint inward)
{
    for (guint i = 0; i < board->near->len; i++) {
        const Line *line = &g_array_index(board->near, Line, i);
        const MwPoint foot = mw_point_advance(line->from, inward, -1);
        if (line->starts_at_corner && mw_point_distance(foot, *start) < SHORTEST_JOG &&
            fabs(mw_point_dot(mw_point_minus(foot, *start), inward)) < OVERSHOOT / 2) {
            *start = foot;
            return 1;
        }
    }
    return 0;
}

/* Adds a rung if it fits. `spine` is the midpoint of the previous rung, if that was a long one. */
static gboolean try_rung(const Board *board, MwPoint start, MwPoint inward, MwPoint *spine)
{
    gather(board, start, mw_point_advance(start, inward, 2), RUNG_SPACING);
    start = line_up(board, start, inward);
    const double to_corner = aim_at_corner(board, &start, inward);
    const double length = to_corner > 0 ? to_corner : measure_rung(board, start, inward);
    const MwPoint end = mw_point_advance(start, inward, length);
    const MwPoint middle = mw_point_between(start, end, 0.5);
    if (length == 0 || !is_clear(board, start, end))
        return FALSE;
    const MwPoint before = mw_point_advance(start, inward, -OVERSHOOT);
    const MwPoint after = mw_point_advance(end, inward, OVERSHOOT);
    note_line(board, (Line){start, end, TRUE});
    if (length < SHORTEST_SPINED_RUNG) {
        mw_pattern_add(board->pattern, before, after);
        *spine = (MwPoint){HUGE_VAL, HUGE_VAL};
        return TRUE;
    }
    mw_pattern_add(board->pattern, before, middle);
    mw_pattern_add(board->pattern, middle, after);
    if (mw_point_distance(*spine, middle) < LONGEST_SPINE_STEP)
        mw_pattern_add(board->pattern, *spine, middle);
    *spine = middle;
    return TRUE;
}

static void add_rungs(const Board *board, const GArray *ring)
{
    const double spread = 0.25;
    const double length = mw_ring_length(ring);
    Walker behind = {ring};
    Walker here = {ring};
    Walker ahead = {ring};
    MwPoint spine = {HUGE_VAL, HUGE_VAL};
    double distance = 2 * spread;
    while (distance < length + 2 * spread) {
        const MwPoint heading = mw_point_direction(walk_to(&behind, distance - spread),
                                                   walk_to(&ahead, distance + spread));
        const gboolean added =
            try_rung(board, walk_to(&here, distance), (MwPoint){-heading.y, heading.x}, &spine);
        distance += added ? 0.9 : SEARCH_STEP;
    }
}

static GPtrArray *thinned_rings(const MwRegion *region)
{
    g_autoptr(GPtrArray) exact = mw_region_rings(region);
    GPtrArray *rings = mw_polylines_new();
    for (guint i = 0; i < exact->len; i++)
        g_ptr_array_add(rings, mw_ring_thinned(exact->pdata[i], RING_TOLERANCE));
    return rings;
}

static GPtrArray *next_rings(const GPtrArray *rings)
{
    g_autoptr(MwRegion) region = mw_region_new_filled(rings);
    mw_region_replace(&region, mw_region_grow(region, -1 - THINNEST_CORE, TRUE));
    mw_region_replace(&region, mw_region_grow(region, THINNEST_CORE, FALSE));
    return thinned_rings(region);
}

gboolean mw_pattern_of_bands(MwPattern *pattern, const MwRegion *outline,
                             const MwProgress *progress, GError **error)
{
    *pattern = mw_pattern_new(KEEP);
    pattern->tangled = TRUE;
    const MwRect bounds = mw_region_bounds(outline);
    const int columns = (int)(mw_rect_width(bounds) / BUCKET) + 1;
    const int rows = (int)(mw_rect_height(bounds) / BUCKET) + 1;
    g_autofree guint32 *buckets = mw_new(guint32, (gsize)columns * (gsize)rows, error);
    if (!buckets || !mw_check_memory((gsize)mw_region_area(outline), BYTES_AN_AREA, error))
        return FALSE;
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(Line));
    const Board board = {pattern, bounds, columns, rows, buckets, lines, near};
    g_autoptr(GPtrArray) rings = mw_region_rings(outline);
    for (guint i = 0; i < rings->len; i++)
        note_ring(&board, rings->pdata[i], TRUE);
    while (rings->len > 0) {
        g_autoptr(GPtrArray) outer = rings;
        rings = next_rings(outer);
        for (guint i = 0; i < rings->len; i++)
            note_ring(&board, rings->pdata[i], FALSE);
        for (guint i = 0; i < outer->len; i++)
            add_rungs(&board, outer->pdata[i]);
        if (!mw_progress_report(progress, 0, 0, error))
            return FALSE;
    }
    return TRUE;
}
