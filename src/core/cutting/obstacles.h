/* Finds paths and centres inside one cell. The obstacles are the segments round the cell, each with
 * the distance that a path must keep from it. The margin of a point or path is the distance that it
 * has to spare, which is negative where it comes too close. */
#pragma once

#include "geometry/polyline.h"

typedef struct {
    MwPoint from, to;
    double keep;
    gboolean open; /* it belongs to the door being tested, or could be removed */
} MwObstacle;

static inline GArray *mw_obstacles_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(MwObstacle));
}

/* Returns the margin of the straight path between two points. Open obstacles are ignored. */
double mw_obstacles_way_margin(const GArray *obstacles, MwPoint from, MwPoint to);

/* Returns the bends of a path between two points; the array is empty if the path is straight.
 * Returns NULL if no path with at most `most_turns` bends is found. */
GArray *mw_obstacles_find_way(const GArray *obstacles, MwPoint from, MwPoint to, guint most_turns);

/* Returns the point nearest to `home` that has a comfortable margin, or failing that the point with
 * the largest margin. */
MwPoint mw_obstacles_find_center(const GArray *obstacles, MwPoint home, double *margin);

/* Looks for a bottleneck: two obstacles too close together for a path, with more space on both
 * sides. Returns the index of an open obstacle there, or G_MAXUINT if there is none. */
guint mw_obstacles_find_pinch(const GArray *obstacles);
