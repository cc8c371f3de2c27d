#include "polyline.h"

double mw_ring_area(const GArray *ring)
{
    double twice = 0;
    for (guint i = 2; i < ring->len; i++)
        twice += mw_point_cross(mw_point_minus(mw_ring_point(ring, i - 1), mw_ring_point(ring, 0)),
                                mw_point_minus(mw_ring_point(ring, i), mw_ring_point(ring, 0)));
    return twice / 2;
}

double mw_ring_length(const GArray *ring)
{
    double length = 0;
    for (guint i = 0; i < ring->len; i++)
        length += mw_point_distance(mw_ring_point(ring, i), mw_ring_point(ring, i + 1));
    return length;
}

void mw_ring_orient(GArray *ring, gboolean clockwise)
{
    if ((mw_ring_area(ring) > 0) == clockwise)
        return;
    MwPoint *points = (void *)ring->data;
    for (guint i = 0; i < ring->len / 2; i++) {
        const MwPoint first = points[i];
        points[i] = points[ring->len - 1 - i];
        points[ring->len - 1 - i] = first;
    }
}

MwRect mw_polyline_bounds(const GArray *polyline)
{
    MwRect bounds = MW_EMPTY_RECT;
    for (guint i = 0; i < polyline->len; i++)
        bounds = mw_rect_include(bounds, mw_ring_point(polyline, i));
    return bounds;
}

gboolean mw_ring_contains(const GArray *ring, MwPoint point)
{
    gboolean inside = FALSE;
    for (guint i = 0; i < ring->len; i++)
        inside ^= mw_segment_is_right_of(mw_ring_point(ring, i), mw_ring_point(ring, i + 1), point);
    return inside;
}

void mw_polyline_steady(GArray *polyline, gboolean closed, guint steps)
{
    MwPoint *points = (void *)polyline->data;
    const guint count = polyline->len;
    for (guint step = 0; step < steps && count > 2; step++) {
        const MwPoint first = points[0];
        MwPoint before = closed ? points[count - 1] : first;
        for (guint i = !closed; i < count - !closed; i++) {
            const MwPoint middle =
                mw_point_between(before, i + 1 < count ? points[i + 1] : first, 0.5);
            before = points[i];
            points[i] = mw_point_between(points[i], middle, 0.5);
        }
    }
}

/* Returns the point between two that is farthest from the line that joins them, or `first` if none
 * is farther than the tolerance. */
static guint find_farthest(const GArray *ring, guint first, guint last, double tolerance)
{
    guint farthest = first;
    for (guint i = first + 1; i < last; i++) {
        const double distance = mw_segment_distance(
            mw_ring_point(ring, first), mw_ring_point(ring, last), mw_ring_point(ring, i));
        if (distance > tolerance + 1e-9) {
            tolerance = distance;
            farthest = i;
        }
    }
    return farthest;
}

/* This is the method of Douglas and Peucker. GEOS has it too, with results that differ between its
 * versions. */
GArray *mw_ring_thinned(const GArray *ring, double tolerance)
{
    GArray *thinned = mw_polyline_new();
    g_autofree guint *pending = g_new(guint, ring->len + 1);
    pending[0] = ring->len;
    for (guint first = 0, count = ring->len > 0; count > 0;) {
        const guint farthest = find_farthest(ring, first, pending[count - 1], tolerance);
        if (farthest != first) {
            pending[count++] = farthest;
            continue;
        }
        mw_polyline_add(thinned, mw_ring_point(ring, first));
        first = pending[--count];
    }
    return thinned;
}

double mw_segments_distance(MwPoint a, MwPoint b, MwPoint c, MwPoint d)
{
    if (mw_ray_reach(a, mw_point_minus(b, a), c, d) <= 1)
        return 0;
    const double distances[] = {mw_segment_distance(a, b, c), mw_segment_distance(a, b, d),
                                mw_segment_distance(c, d, a), mw_segment_distance(c, d, b)};
    return MIN(MIN(distances[0], distances[1]), MIN(distances[2], distances[3]));
}

GArray *mw_polyline_moved(const GArray *polyline, MwMotion motion)
{
    GArray *moved = mw_polyline_new();
    for (guint i = 0; i < polyline->len; i++)
        mw_polyline_add(moved, mw_motion_apply(motion, mw_ring_point(polyline, i)));
    return moved;
}
