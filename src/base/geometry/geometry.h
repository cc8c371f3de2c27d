/* Points and rectangles in the plane. Y grows downward. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
    double x, y;
} MwPoint;

typedef struct {
    double left, top, right, bottom;
} MwRect;

#define MW_EMPTY_RECT ((MwRect){HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL})

/* Returns -1, 0 or 1, for sorting in rising order. */
static inline int mw_compare(double a, double b)
{
    return (a > b) - (a < b);
}

static inline MwPoint mw_point_minus(MwPoint a, MwPoint b)
{
    return (MwPoint){a.x - b.x, a.y - b.y};
}

static inline MwPoint mw_point_advance(MwPoint from, MwPoint direction, double distance)
{
    return (MwPoint){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline MwPoint mw_point_between(MwPoint a, MwPoint b, double fraction)
{
    return mw_point_advance(a, mw_point_minus(b, a), fraction);
}

static inline double mw_point_dot(MwPoint a, MwPoint b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when b points clockwise of a. */
static inline double mw_point_cross(MwPoint a, MwPoint b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double mw_point_length(MwPoint a)
{
    return sqrt(mw_point_dot(a, a));
}

static inline double mw_point_distance(MwPoint a, MwPoint b)
{
    return mw_point_length(mw_point_minus(a, b));
}

static inline MwPoint mw_point_with_length(MwPoint a, double length)
{
    const double own = mw_point_length(a);
    return own > 0 ? (MwPoint){a.x * length / own, a.y * length / own} : a;
}

static inline MwPoint mw_point_direction(MwPoint from, MwPoint to)
{
    return mw_point_with_length(mw_point_minus(to, from), 1);
}

static inline double mw_rect_width(MwRect rect)
{
    return rect.right - rect.left;
}

static inline double mw_rect_height(MwRect rect)
{
    return rect.bottom - rect.top;
}

static inline MwPoint mw_rect_center(MwRect rect)
{
    return (MwPoint){(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2};
}

static inline MwRect mw_rect_around(MwPoint center, double width, double height)
{
    return (MwRect){center.x - width / 2, center.y - height / 2, center.x + width / 2,
                    center.y + height / 2};
}

static inline MwRect mw_rect_grow(MwRect rect, double by)
{
    return (MwRect){rect.left - by, rect.top - by, rect.right + by, rect.bottom + by};
}

static inline MwRect mw_rect_union(MwRect a, MwRect b)
{
    return (MwRect){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                    MAX(a.bottom, b.bottom)};
}

static inline MwRect mw_rect_intersect(MwRect a, MwRect b)
{
    return (MwRect){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                    MIN(a.bottom, b.bottom)};
}

static inline MwRect mw_rect_include(MwRect rect, MwPoint point)
{
    return mw_rect_union(rect, mw_rect_around(point, 0, 0));
}

static inline gboolean mw_rect_overlaps(MwRect a, MwRect b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline gboolean mw_rect_contains(MwRect rect, MwPoint point)
{
    return mw_rect_overlaps(rect, mw_rect_around(point, 0, 0));
}

/* Returns the smallest rectangle that holds both points. */
static inline MwRect mw_rect_between(MwPoint a, MwPoint b)
{
    return mw_rect_include(mw_rect_around(a, 0, 0), b);
}

/* The scale at which `inner` just fits into `outer`. */
static inline double mw_rect_fit(MwRect inner, MwRect outer)
{
    return MIN(mw_rect_width(outer) / mw_rect_width(inner),
               mw_rect_height(outer) / mw_rect_height(inner));
}
