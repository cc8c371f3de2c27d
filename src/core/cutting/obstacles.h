/* A fence: the segments around a cell, each with the distance that a way must keep from it. A
 * margin is what is left over of that distance, so it is negative where a way would be pinched. */
#pragma once

#include "geometry/polyline.h"

typedef struct {
    MwPoint from, to;
    double keep;
    gboolean open; /* it is part of the door that is being tried, or could be taken away */
} MwObstacle;

static inline GArray *mw_obstacles_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(MwObstacle));
}

/* Returns the margin of the straight way between two points, past the parts that are not open. */
double mw_obstacles_way_margin(const GArray *fence, MwPoint from, MwPoint to);

/* Returns the points at which a way between two others turns, which are none if it is straight.
 * Returns NULL if no way with at most `most_turns` is found. */
GArray *mw_obstacles_find_way(const GArray *fence, MwPoint from, MwPoint to, guint most_turns);

/* Returns a point inside with a comfortable margin, as near to `home` as can be; or else the one
 * with the most. */
MwPoint mw_obstacles_find_center(const GArray *fence, MwPoint home, double *margin);

/* Returns a part at which two stretches of the fence come within both their distances of each
 * other, with more room on either hand. Only an open part is returned; G_MAXUINT if there is none.
 */
guint mw_obstacles_find_pinch(const GArray *fence);
