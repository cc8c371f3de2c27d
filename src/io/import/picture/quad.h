/* The four corners of a maze in a picture, and the perspective that they give. */
#pragma once

#include "ink.h"

/* Clockwise from the top left, in pixels. */
typedef struct {
    MwPoint corners[4];
} MwQuad;

/* Fits a tight quadrilateral round an array of MwPoint, which it reorders. It takes their convex
 * hull, and removes the side that adds the least area until four are left. Returns FALSE if there
 * is no such quadrilateral. */
gboolean mw_quad_around(GArray *points, MwQuad *quad);

double mw_quad_area(const MwQuad *quad);
/* Whether the quad is convex and clockwise, which the other functions here require. */
gboolean mw_quad_is_sound(const MwQuad *quad);
gboolean mw_quad_contains(const MwQuad *quad, MwPoint point);

typedef struct {
    MwPoint origin, across, down, depth;
} MwPerspective;

MwPerspective mw_quad_perspective(const MwQuad *quad);

/* Maps a point of the unit square to the picture. */
static inline MwPoint mw_perspective_map(const MwPerspective *view, MwPoint point)
{
    const MwPoint flat = mw_point_advance(mw_point_advance(view->origin, view->across, point.x),
                                          view->down, point.y);
    return mw_point_advance((MwPoint){0, 0}, flat, 1 / (1 + mw_point_dot(view->depth, point)));
}

/* Undoes the perspective: resamples the ink inside the quad into the rectangle `upright`, at the
 * picture's own resolution. */
gboolean mw_quad_straighten(const MwQuad *quad, const MwInkPlane *ink, MwInkPlane *upright,
                            const MwProgress *progress, GError **error);
