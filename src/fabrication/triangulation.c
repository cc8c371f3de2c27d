/* Sweep-line triangulation, which triangulates the monotone parts of a polygon as it meets them.
 *
 * A horizontal line visits the vertices from top to bottom. The edges that it crosses are kept in
 * order from left to right, so edges 0 and 1, 2 and 3, and so on each enclose a part of the
 * polygon. Each edge has a chain: the vertices above the line that still lack triangles. A new
 * vertex is joined to the chains on both sides of it, and cuts off a triangle for each convex
 * corner at their ends. Both chains of a pair end in the same vertex, which the next one can always
 * see. */
#include "triangulation.h"

typedef struct {
    MwPoint top, bottom;
    GArray *chain; /* set while the sweep line crosses the edge */
} Edge;

static int compare_points(MwPoint a, MwPoint b)
{
    return a.y != b.y ? mw_compare(a.y, b.y) : mw_compare(a.x, b.x);
}

/* Returns a positive number if the three points run clockwise. */
static double turn(MwPoint a, MwPoint b, MwPoint c)
{
    return mw_point_cross(mw_point_minus(b, a), mw_point_minus(c, a));
}

static int by_point(gconstpointer a, gconstpointer b)
{
    return compare_points(*(const MwPoint *)a, *(const MwPoint *)b);
}

/* Edges from one point are in order from left to right. */
static int by_top(gconstpointer first, gconstpointer second)
{
    const Edge *a = first;
    const Edge *b = second;
    const double side = turn(a->top, a->bottom, b->bottom);
    const int order = compare_points(a->top, b->top);
    return order ? order : mw_compare(side, 0);
}

static void advance_chain(GArray *chain, gboolean on_right, MwPoint point, GArray *triangles)
{
    while (chain->len > 1) {
        const MwPoint last = mw_ring_point(chain, chain->len - 1);
        const MwPoint before = mw_ring_point(chain, chain->len - 2);
        const MwPoint corners[] = {on_right ? last : before, on_right ? before : last, point};
        if (turn(corners[0], corners[1], corners[2]) <= 0)
            break;
        g_array_append_vals(triangles, corners, G_N_ELEMENTS(corners));
        g_array_set_size(chain, chain->len - 1);
    }
    mw_polyline_add(chain, point);
}

static guint count_edges_left_of(const GArray *crossed, MwPoint point)
{
    guint least = 0;
    for (guint most = crossed->len; least < most;) {
        const guint middle = (least + most) / 2;
        const Edge *edge = &g_array_index(crossed, Edge, middle);
        if (turn(edge->top, edge->bottom, point) < 0)
            least = middle + 1;
        else
            most = middle;
    }
    return least;
}

/* Drops the edges that end at the point, and returns the place for those that start there. */
static guint pass_point(GArray *crossed, MwPoint point, GArray *triangles)
{
    const guint first = count_edges_left_of(crossed, point);
    guint end = first;
    while (end < crossed->len &&
           compare_points(g_array_index(crossed, Edge, end).bottom, point) == 0)
        end++;
    for (guint i = first - first % 2; i < MIN(end + end % 2, crossed->len); i++)
        advance_chain(g_array_index(crossed, Edge, i).chain, i % 2 == 1, point, triangles);
    if (end > first)
        g_array_remove_range(crossed, first, end - first);
    return first;
}

static void clear_edge(gpointer edge)
{
    g_array_unref(((Edge *)edge)->chain);
}

static void list_edges(const GArray *ring, GArray *edges)
{
    for (guint i = 0; i < ring->len; i++) {
        const MwPoint ends[] = {mw_ring_point(ring, i), mw_ring_point(ring, i + 1)};
        const gboolean rises = compare_points(ends[0], ends[1]) > 0;
        g_array_append_vals(edges, &(Edge){ends[rises], ends[!rises]}, 1);
    }
}

GArray *mw_triangulate(const GPtrArray *rings)
{
    g_autoptr(GArray) points = mw_polyline_new();
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_autoptr(GArray) crossed = g_array_new(FALSE, FALSE, sizeof(Edge));
    GArray *triangles = mw_polyline_new();
    g_array_set_clear_func(crossed, clear_edge);
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        g_array_append_vals(points, ring->data, ring->len);
        list_edges(ring, edges);
    }
    g_array_sort(points, by_point);
    g_array_sort(edges, by_top);
    for (guint i = 0, next = 0; i < points->len; i++) {
        const MwPoint point = mw_ring_point(points, i);
        if (i > 0 && compare_points(point, mw_ring_point(points, i - 1)) == 0)
            continue;
        guint place = pass_point(crossed, point, triangles);
        for (;
             next < edges->len && compare_points(g_array_index(edges, Edge, next).top, point) == 0;
             next++) {
            Edge edge = g_array_index(edges, Edge, next);
            edge.chain = g_array_append_val(mw_polyline_new(), point);
            g_array_insert_vals(crossed, place++, &edge, 1);
        }
    }
    return triangles;
}
