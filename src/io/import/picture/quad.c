#include "quad.h"

#define AT(points, index) g_array_index(points, MwPoint, (index) % (points)->len)

static int compare_points(gconstpointer first, gconstpointer second)
{
    const MwPoint *a = first;
    const MwPoint *b = second;
    return a->y != b->y ? mw_compare(a->y, b->y) : mw_compare(a->x, b->x);
}

static double turn_at(MwPoint from, MwPoint corner, MwPoint to)
{
    return mw_point_cross(mw_point_minus(corner, from), mw_point_minus(to, corner));
}

/* Returns the convex hull, clockwise, by Andrew's monotone chain algorithm. */
static GArray *find_hull(GArray *points)
{
    GArray *hull = g_array_new(FALSE, FALSE, sizeof(MwPoint));
    g_array_sort(points, compare_points);
    for (guint half = 0; half < 2; half++) {
        const guint start = hull->len;
        for (guint i = 0; i < points->len; i++) {
            const MwPoint next = AT(points, half ? points->len - 1 - i : i);
            while (hull->len >= start + 2 &&
                   turn_at(AT(hull, hull->len - 2), AT(hull, hull->len - 1), next) <= 0)
                g_array_set_size(hull, hull->len - 1);
            g_array_append_val(hull, next);
        }
        g_array_set_size(hull, hull->len - (hull->len > 0));
    }
    return hull;
}

/* Returns twice the area that the hull gains if this side is dropped and its two neighbours are
 * extended until they meet. */
static double cost_of_dropping(const GArray *hull, guint side, MwPoint *meeting)
{
    const MwPoint from = AT(hull, side);
    const MwPoint own = mw_point_minus(AT(hull, side + 1), from);
    const MwPoint before = mw_point_minus(from, AT(hull, side + hull->len - 1));
    const MwPoint after = mw_point_minus(AT(hull, side + 2), AT(hull, side + 1));
    const double convergence = mw_point_cross(before, after);
    if (convergence <= 0)
        return HUGE_VAL;
    *meeting = mw_point_advance(from, before, mw_point_cross(own, after) / convergence);
    return fabs(mw_point_cross(mw_point_minus(*meeting, from), own));
}

gboolean mw_quad_around(GArray *points, MwQuad *quad)
{
    g_autoptr(GArray) hull = find_hull(points);
    while (hull->len > 4) {
        double least = HUGE_VAL;
        guint cheapest = 0;
        MwPoint meeting = {0, 0};
        for (guint side = 0; side < hull->len; side++) {
            const double cost = cost_of_dropping(hull, side, &meeting);
            cheapest = cost < least ? side : cheapest;
            least = MIN(least, cost);
        }
        if (cost_of_dropping(hull, cheapest, &meeting) == HUGE_VAL)
            return FALSE;
        AT(hull, cheapest + 1) = meeting;
        g_array_remove_index(hull, cheapest);
    }
    if (hull->len < 4)
        return FALSE;
    /* The top is the side that runs most nearly to the right. */
    guint top = 0;
    for (guint i = 1; i < 4; i++) {
        const double rightward = mw_point_direction(AT(hull, i), AT(hull, i + 1)).x;
        top = rightward > mw_point_direction(AT(hull, top), AT(hull, top + 1)).x ? i : top;
    }
    for (guint i = 0; i < 4; i++)
        quad->corners[i] = AT(hull, top + i);
    return TRUE;
}

double mw_quad_area(const MwQuad *quad)
{
    const MwPoint *at = quad->corners;
    return mw_point_cross(mw_point_minus(at[2], at[0]), mw_point_minus(at[3], at[1])) / 2;
}

gboolean mw_quad_is_sound(const MwQuad *quad)
{
    gboolean sound = TRUE;
    for (guint i = 0; i < 4; i++)
        sound = sound && turn_at(quad->corners[i], quad->corners[(i + 1) % 4],
                                 quad->corners[(i + 2) % 4]) > 0;
    return sound;
}

gboolean mw_quad_contains(const MwQuad *quad, MwPoint point)
{
    gboolean inside = TRUE;
    for (guint i = 0; i < 4; i++)
        inside = inside && turn_at(quad->corners[i], quad->corners[(i + 1) % 4], point) >= 0;
    return inside;
}

MwPerspective mw_quad_perspective(const MwQuad *quad)
{
    const MwPoint *at = quad->corners;
    const MwPoint right = mw_point_minus(at[1], at[2]);
    const MwPoint bottom = mw_point_minus(at[3], at[2]);
    const MwPoint skew = mw_point_minus(mw_point_minus(at[0], at[1]), bottom);
    const double spread = mw_point_cross(right, bottom);
    const MwPoint depth = {mw_point_cross(skew, bottom) / spread,
                           mw_point_cross(right, skew) / spread};
    return (MwPerspective){at[0], mw_point_advance(mw_point_minus(at[1], at[0]), at[1], depth.x),
                           mw_point_advance(mw_point_minus(at[3], at[0]), at[3], depth.y), depth};
}

static int mean_length(const MwQuad *quad, gboolean upright)
{
    const MwPoint *at = quad->corners;
    const double both = mw_point_distance(at[0], at[upright ? 3 : 1]) +
                        mw_point_distance(at[2], at[upright ? 1 : 3]);
    return (int)MAX(1, round(both / 2));
}

gboolean mw_quad_straighten(const MwQuad *quad, const MwInkPlane *ink, MwInkPlane *upright,
                            const MwProgress *progress, GError **error)
{
    const MwPerspective view = mw_quad_perspective(quad);
    /* Local copies tell the compiler that writing a pixel cannot change these structs. */
    const MwInkPlane source = *ink;
    const MwInkPlane size = {mean_length(quad, FALSE), mean_length(quad, TRUE)};
    *upright = (MwInkPlane){size.width, size.height, NULL, ink->threshold};
    upright->values = mw_new(guint8, (gsize)upright->width * (gsize)upright->height, error);
    for (int y = 0; upright->values && y < upright->height; y++) {
        guint8 *row = mw_ink_row(upright, y);
        if (!mw_progress_report(progress, 0, 0, error))
            return FALSE;
        for (int x = 0; x < size.width; x++) {
            const MwPoint unit = {(x + 0.5) / size.width, (y + 0.5) / size.height};
            row[x] = mw_ink_at(&source, mw_perspective_map(&view, unit));
        }
    }
    return upright->values != NULL;
}
