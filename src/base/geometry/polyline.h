/* Chains of straight segments, each a GArray of MwPoint. A ring is one whose last point leads back
 * to its first, without repeating it. */
#pragma once

#include "motion.h"

static inline GArray *mw_polyline_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(MwPoint));
}

/* Returns an empty list of polylines, or of any other GArrays. */
static inline GPtrArray *mw_polylines_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

static inline void mw_polyline_add(GArray *polyline, MwPoint point)
{
    g_array_append_val(polyline, point);
}

/* The index wraps round. */
static inline MwPoint mw_ring_point(const GArray *ring, guint index)
{
    return g_array_index(ring, MwPoint, index < ring->len ? index : index % MAX(ring->len, 1));
}

/* Returns the signed area, which is positive for a ring that runs clockwise. */
double mw_ring_area(const GArray *ring);
double mw_ring_length(const GArray *ring);
void mw_ring_orient(GArray *ring, gboolean clockwise);
MwRect mw_polyline_bounds(const GArray *polyline);
gboolean mw_ring_contains(const GArray *ring, MwPoint point);
GArray *mw_polyline_moved(const GArray *polyline, MwMotion motion);

/* Smooths a polyline by moving each point halfway to its neighbours, `steps` times. The ends of an
 * open one stay fixed. */
void mw_polyline_steady(GArray *polyline, gboolean closed, guint steps);
/* Returns a simplified ring that deviates from this one by no more than `tolerance`. */
GArray *mw_ring_thinned(const GArray *ring, double tolerance);

/* Returns how far along the segment, from 0 to 1, it is nearest to the point. */
static inline double mw_segment_nearest(MwPoint from, MwPoint to, MwPoint point)
{
    const MwPoint along = mw_point_minus(to, from);
    const double squared = mw_point_dot(along, along);
    const double fraction =
        squared > 0 ? mw_point_dot(mw_point_minus(point, from), along) / squared : 0;
    return CLAMP(fraction, 0, 1);
}

static inline double mw_segment_distance(MwPoint from, MwPoint to, MwPoint point)
{
    return mw_point_distance(point,
                             mw_point_between(from, to, mw_segment_nearest(from, to, point)));
}

/* Returns the distance from `origin` to the segment along a ray, in multiples of `direction`, or
 * HUGE_VAL if the ray misses it. */
static inline double mw_ray_reach(MwPoint origin, MwPoint direction, MwPoint from, MwPoint to)
{
    const MwPoint along = mw_point_minus(to, from);
    const MwPoint offset = mw_point_minus(from, origin);
    const double crossing = mw_point_cross(direction, along);
    if (crossing == 0)
        return HUGE_VAL;
    const double fraction = mw_point_cross(offset, direction) / crossing;
    const double reach = mw_point_cross(offset, along) / crossing;
    return fraction >= 0 && fraction <= 1 && reach >= 0 ? reach : HUGE_VAL;
}

/* Whether a ray from the point to the right crosses the segment. A point is inside a ring if that
 * holds for an odd number of its segments. */
static inline gboolean mw_segment_is_right_of(MwPoint from, MwPoint to, MwPoint point)
{
    return (from.y > point.y) != (to.y > point.y) &&
           point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
}

/* Returns the least distance between two segments. */
double mw_segments_distance(MwPoint a, MwPoint b, MwPoint c, MwPoint d);
