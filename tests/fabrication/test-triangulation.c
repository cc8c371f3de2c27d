/* Triangles cover their polygon exactly once, and meet it and each other only along whole sides.
 * All coordinates are whole numbers, so the checks are exact. */
#include "fixture.h"

#include "random.h"
#include "triangulation.h"

#define SIZE 40

static void add_ring(GPtrArray *rings, const MwPoint *points, guint count)
{
    g_ptr_array_add(rings, g_array_append_vals(mw_polyline_new(), points, count));
}

static void add_square(GPtrArray *rings, double left, double top, double side)
{
    const MwPoint corners[] = {
        {left, top}, {left + side, top}, {left + side, top + side}, {left, top + side}};
    add_ring(rings, corners, G_N_ELEMENTS(corners));
}

static double turn(MwPoint a, MwPoint b, MwPoint c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static guint count_triangles_at(const GArray *triangles, MwPoint point)
{
    guint count = 0;
    for (guint i = 0; i < triangles->len; i += 3) {
        const MwPoint *at = &g_array_index(triangles, MwPoint, i);
        count += turn(at[0], at[1], point) > 0 && turn(at[1], at[2], point) > 0 &&
                 turn(at[2], at[0], point) > 0;
    }
    return count;
}

static guint count_rings_around(const GPtrArray *rings, MwPoint point)
{
    guint count = 0;
    for (guint i = 0; i < rings->len; i++)
        count += (guint)mw_ring_contains(rings->pdata[i], point);
    return count;
}

/* Counts the triangles that have this side, in either direction. */
static guint count_triangles_on(const GArray *triangles, MwPoint from, MwPoint to)
{
    guint count = 0;
    for (guint i = 0; i < triangles->len; i += 3) {
        guint shared = 0;
        for (guint k = 0; k < 3; k++) {
            const MwPoint corner = mw_ring_point(triangles, i + k);
            shared += mw_point_distance(corner, from) == 0 || mw_point_distance(corner, to) == 0;
        }
        count += shared == 2;
    }
    return count;
}

/* By Euler's formula, a polygon with n corners and h holes has n + 2h - 2 triangles. */
static void assert_triangulates(const GPtrArray *rings, guint polygons)
{
    g_autoptr(GArray) triangles = mw_triangulate(rings);
    guint corners = 0;
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        corners += ring->len;
        for (guint k = 0; k < ring->len; k++)
            g_assert_cmpuint(
                count_triangles_on(triangles, mw_ring_point(ring, k), mw_ring_point(ring, k + 1)),
                ==, 1);
    }
    const guint expected_corners = 3 * (corners + 2 * (rings->len - polygons) - 2 * polygons);
    g_assert_cmpuint(triangles->len, ==, expected_corners);
    for (guint i = 0; i < triangles->len; i += 3) {
        const MwPoint *at = &g_array_index(triangles, MwPoint, i);
        g_assert_cmpfloat(turn(at[0], at[1], at[2]), >, 0);
    }
    /* The irrational offsets keep the samples off every line between two corners. */
    for (int y = -1; y <= SIZE; y++) {
        for (int x = -1; x <= SIZE; x++) {
            const MwPoint sample = {x + G_SQRT2 - 1, y + G_PI - 3};
            g_assert_cmpuint(count_triangles_at(triangles, sample), ==,
                             count_rings_around(rings, sample) % 2);
        }
    }
}

static void test_nothing(void)
{
    g_autoptr(GPtrArray) rings = mw_polylines_new();
    assert_triangulates(rings, 0);
}

static void test_holes_in_line(void)
{
    g_autoptr(GPtrArray) rings = mw_polylines_new();
    add_square(rings, 0, 0, SIZE);
    for (int y = 2; y < SIZE - 5; y += 8) {
        for (int x = 2; x < SIZE - 5; x += 8)
            add_square(rings, x, y, 4);
    }
    assert_triangulates(rings, 1);
}

static void test_island_in_a_hole(void)
{
    g_autoptr(GPtrArray) rings = mw_polylines_new();
    for (int inset = 0; inset < 20; inset += 4)
        add_square(rings, inset, inset, SIZE - 2 * inset);
    assert_triangulates(rings, 3);
}

/* The polygon lies between two random zigzags, with many corners in line or at the same height. */
static void test_random_combs(void)
{
    MwRandom random = mw_random_new(1, 0);
    for (guint round = 0; round < 60; round++) {
        g_autoptr(GPtrArray) rings = mw_polylines_new();
        MwPoint points[22];
        for (guint i = 0; i < G_N_ELEMENTS(points); i++) {
            const double along = 4.0 * MIN(i, 21 - i);
            const double across = (i < 11 ? 0 : 24) + 4.0 * mw_random_below(&random, 5);
            points[i] = round % 2 ? (MwPoint){along, across} : (MwPoint){across, along};
        }
        add_ring(rings, points, G_N_ELEMENTS(points));
        add_square(rings, 18, 18, 1 + mw_random_below(&random, 4));
        assert_triangulates(rings, 1);
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/triangulation/nothing", test_nothing);
    g_test_add_func("/triangulation/holes-in-line", test_holes_in_line);
    g_test_add_func("/triangulation/island-in-a-hole", test_island_in_a_hole);
    g_test_add_func("/triangulation/random-combs", test_random_combs);
    return g_test_run();
}
