#include "obstacles.h"

#include "geometry/spot.h"

#define COMFORTABLE_MARGIN 0.1
/* When a centre is chosen, each unit of distance from `home` costs this much margin. */
#define HOME_PULL 0.05
#define COARSE_STEP 0.3
#define MOST_COARSE_STEPS 14
#define REFINEMENTS 4U
#define LONGEST_STRAIGHT 5.0
/* A straight line cuts the bends of a winding way short by up to this much. */
#define WINDING_SLACK 0.02
#define PINCH_SHARE 0.96
#define CONE_SLACK 0.002

double mw_obstacles_way_margin(const GArray *obstacles, MwPoint from, MwPoint to)
{
    double margin = HUGE_VAL;
    for (guint i = 0; i < obstacles->len; i++) {
        const MwObstacle *part = &g_array_index(obstacles, MwObstacle, i);
        if (!part->open)
            margin =
                fmin(margin, mw_segments_distance(from, to, part->from, part->to) - part->keep);
    }
    return margin;
}

/* Lists where a path may bend: at the start, and just clear of the middle of each obstacle. */
static GArray *list_turning_points(const GArray *obstacles, MwPoint start)
{
    GArray *points = mw_polyline_new();
    mw_polyline_add(points, start);
    for (guint i = 0; i < obstacles->len; i++) {
        const MwObstacle *part = &g_array_index(obstacles, MwObstacle, i);
        const MwPoint along = mw_point_direction(part->from, part->to);
        const MwPoint point = mw_spot_point(
            mw_spot_near(mw_point_advance(mw_point_between(part->from, part->to, 0.5),
                                          (MwPoint){-along.y, along.x}, 1.1 * part->keep)));
        if (mw_point_distance(point, mw_ring_point(points, points->len - 1)) > part->keep / 2 &&
            mw_obstacles_way_margin(obstacles, point, point) >= 0)
            mw_polyline_add(points, point);
    }
    return points;
}

/* This is a breadth-first search. The points that it has reached are moved to the front of their
 * array, which serves as the queue. */
GArray *mw_obstacles_find_way(const GArray *obstacles, MwPoint from, MwPoint to, guint most_turns)
{
    if (mw_obstacles_way_margin(obstacles, from, to) >= -WINDING_SLACK)
        return mw_polyline_new();
    g_autoptr(GArray) list = list_turning_points(obstacles, from);
    g_autofree guint *parents = g_new0(guint, list->len);
    MwPoint *points = (void *)list->data;
    for (guint i = 0, reached = 1; i < reached; i++) {
        if (i > 0 && mw_obstacles_way_margin(obstacles, points[i], to) >= -WINDING_SLACK) {
            g_autoptr(GArray) turns = mw_polyline_new();
            for (guint k = i; k > 0; k = parents[k])
                g_array_prepend_val(turns, points[k]);
            return turns->len <= most_turns ? g_steal_pointer(&turns) : NULL;
        }
        for (guint k = reached; k < list->len; k++) {
            const MwPoint next = points[k];
            if (mw_point_distance(points[i], next) > LONGEST_STRAIGHT ||
                mw_obstacles_way_margin(obstacles, points[i], next) < -WINDING_SLACK)
                continue;
            points[k] = points[reached];
            points[reached] = next;
            parents[reached++] = i;
        }
    }
    return NULL;
}

typedef struct {
    const GArray *obstacles;
    MwPoint home, best;
    double margin, merit;
} Search;

static void consider(Search *search, MwPoint point)
{
    const double pull = HOME_PULL * mw_point_distance(point, search->home);
    gboolean inside = FALSE;
    double margin = HUGE_VAL;
    for (guint i = 0; i < search->obstacles->len; i++) {
        const MwObstacle *part = &g_array_index(search->obstacles, MwObstacle, i);
        const double own = mw_segment_distance(part->from, part->to, point) - part->keep;
        if (own - pull <= search->merit)
            return;
        margin = MIN(margin, own);
        inside ^= mw_segment_is_right_of(part->from, part->to, point);
    }
    const double merit = MIN(margin, COMFORTABLE_MARGIN) - pull;
    if (inside && merit > search->merit + 1e-9)
        *search = (Search){search->obstacles, search->home, point, margin, merit};
}

static void search_coarsely(Search *search)
{
    MwRect bounds = MW_EMPTY_RECT;
    for (guint i = 0; i < search->obstacles->len; i++)
        bounds = mw_rect_include(bounds, g_array_index(search->obstacles, MwObstacle, i).from);
    const int columns = (int)CLAMP(mw_rect_width(bounds) / COARSE_STEP, 2, MOST_COARSE_STEPS);
    const int rows = (int)CLAMP(mw_rect_height(bounds) / COARSE_STEP, 2, MOST_COARSE_STEPS);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            consider(search,
                     (MwPoint){bounds.left + (column + 0.5) * mw_rect_width(bounds) / columns,
                               bounds.top + (row + 0.5) * mw_rect_height(bounds) / rows});
    }
}

MwPoint mw_obstacles_find_center(const GArray *obstacles, MwPoint home, double *margin)
{
    static const MwPoint around[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                     {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    Search search = {obstacles, home, home, -1, -HUGE_VAL};
    consider(&search, home);
    if (search.margin < COMFORTABLE_MARGIN) {
        search_coarsely(&search);
        for (guint i = 1; i <= REFINEMENTS; i++) {
            const MwPoint from = search.best;
            for (guint k = 0; k < G_N_ELEMENTS(around); k++)
                consider(&search, mw_point_advance(from, around[k], COARSE_STEP / (1U << i)));
        }
    }
    *margin = search.margin;
    return search.best;
}

/* A bottleneck always lies at a corner that points into the cell, so only those are tested. */
static guint find_pinch_at(const GArray *obstacles, guint index)
{
    const MwObstacle *parts = (void *)obstacles->data;
    const guint previous = (index + obstacles->len - 1) % obstacles->len;
    const MwPoint corner = parts[index].from;
    const MwPoint in = mw_point_direction(parts[previous].from, corner);
    const MwPoint on = mw_point_direction(corner, parts[index].to);
    const guint own = parts[index].open ? index : parts[previous].open ? previous : G_MAXUINT;
    for (guint i = 0; i < obstacles->len && mw_point_cross(in, on) < -1e-3; i++) {
        const MwObstacle *part = &parts[i];
        const MwPoint across =
            mw_point_minus(mw_point_between(part->from, part->to,
                                            mw_segment_nearest(part->from, part->to, corner)),
                           corner);
        const double width = mw_point_length(across);
        if ((part->open || own != G_MAXUINT) && width > 0 &&
            width < PINCH_SHARE * (part->keep + MAX(parts[index].keep, parts[previous].keep)) &&
            mw_point_dot(across, in) > -CONE_SLACK * width &&
            mw_point_dot(across, on) < CONE_SLACK * width &&
            mw_point_cross(mw_point_advance(in, on, 1), across) > 0 &&
            mw_point_cross(mw_point_minus(part->to, part->from), across) < 0)
            return part->open ? i : own;
    }
    return G_MAXUINT;
}

guint mw_obstacles_find_pinch(const GArray *obstacles)
{
    guint found = G_MAXUINT;
    for (guint i = 0; i < obstacles->len && found == G_MAXUINT; i++)
        found = find_pinch_at(obstacles, i);
    return found;
}
