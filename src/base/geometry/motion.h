/* Affine transformations of the plane ("motions"): mirroring, rotating, scaling and translating. */
#pragma once

#include "geometry.h"

typedef struct {
    MwPoint right, down; /* where a step along each axis goes */
    MwPoint origin;      /* where the origin goes */
} MwMotion;

#define MW_NO_MOTION ((MwMotion){{1, 0}, {0, 1}, {0, 0}})

static inline MwPoint mw_motion_apply(MwMotion motion, MwPoint point)
{
    return mw_point_advance(mw_point_advance(motion.origin, motion.right, point.x), motion.down,
                            point.y);
}

/* Returns the determinant: the factor by which areas grow. It is negative for a mirror image. */
static inline double mw_motion_growth(MwMotion motion)
{
    return mw_point_cross(motion.right, motion.down);
}

/* Returns the same motion, shifted so that it takes one point to the other. */
static inline MwMotion mw_motion_pin(MwMotion motion, MwPoint from, MwPoint to)
{
    motion.origin =
        mw_point_advance(motion.origin, mw_point_minus(to, mw_motion_apply(motion, from)), 1);
    return motion;
}

static inline MwMotion mw_motion_invert(MwMotion motion)
{
    const double growth = mw_motion_growth(motion);
    const MwMotion back = {{motion.down.y / growth, -motion.right.y / growth},
                           {-motion.down.x / growth, motion.right.x / growth},
                           {0, 0}};
    return mw_motion_pin(back, motion.origin, (MwPoint){0, 0});
}

/* Returns the motion that stretches one rectangle onto the other. */
static inline MwMotion mw_motion_between(MwRect from, MwRect to)
{
    const MwMotion stretch = {{mw_rect_width(to) / mw_rect_width(from), 0},
                              {0, mw_rect_height(to) / mw_rect_height(from)},
                              {0, 0}};
    return mw_motion_pin(stretch, mw_rect_center(from), mw_rect_center(to));
}
