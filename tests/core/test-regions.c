/* Operations on polygons give the areas and rings that can be worked out by hand. */
#include "geometry/region.h"

#define assert_area(region, wanted) \
    g_assert_cmpfloat_with_epsilon(mw_region_area(region), wanted, 1e-6)

static void add_square(GPtrArray *rings, double from, double to, gboolean clockwise)
{
    const MwPoint corners[] = {{to, to}, {from, to}, {from, from}, {to, from}};
    GArray *ring = g_array_append_vals(mw_polyline_new(), corners, G_N_ELEMENTS(corners));
    mw_ring_orient(ring, clockwise);
    g_ptr_array_add(rings, ring);
}

/* A square of side 10, a hole of side 6 in it, and an island of side 2 in that. */
static MwRegion *nested_squares(gboolean clockwise)
{
    g_autoptr(GPtrArray) rings = mw_polylines_new();
    add_square(rings, 4, 6, clockwise);
    add_square(rings, 0, 10, clockwise);
    add_square(rings, 2, 8, !clockwise);
    return mw_region_new_filled(rings);
}

static void test_set_operations(void)
{
    g_autoptr(MwRegion) a = mw_region_new_rect((MwRect){0, 0, 4, 4});
    g_autoptr(MwRegion) b = mw_region_new_rect((MwRect){2, 1, 6, 3});
    g_autoptr(MwRegion) touching = mw_region_new_rect((MwRect){4, 0, 5, 4});
    g_autoptr(MwRegion) either = mw_region_unite(a, b);
    g_autoptr(MwRegion) both = mw_region_intersect(a, b);
    g_autoptr(MwRegion) only_a = mw_region_subtract(a, b);
    g_autoptr(MwRegion) shared_edge = mw_region_intersect(a, touching);
    assert_area(either, 20);
    assert_area(both, 4);
    assert_area(only_a, 12);
    g_assert_cmpuint(mw_region_count_parts(shared_edge), ==, 0);
    g_assert_true(mw_regions_check(NULL));
}

static void test_fill_rules(void)
{
    for (int clockwise = 0; clockwise < 2; clockwise++) {
        g_autoptr(MwRegion) nested = nested_squares(clockwise);
        g_autoptr(MwRegion) solid = mw_region_fill_holes(nested);
        assert_area(nested, 100 - 36 + 4);
        g_assert_cmpuint(mw_region_count_parts(nested), ==, 2);
        assert_area(solid, 100);
    }
    g_autoptr(GPtrArray) overlapping = mw_polylines_new();
    add_square(overlapping, 0, 3, TRUE);
    add_square(overlapping, 2, 4, TRUE);
    g_autoptr(MwRegion) filled = mw_region_new_filled(overlapping);
    g_autoptr(MwRegion) even_odd = mw_region_new_even_odd(overlapping);
    assert_area(filled, 12);
    assert_area(even_odd, 11);
}

/* Seeds depend on this order, which must not vary with the version of GEOS. */
static void test_rings_are_canonical(void)
{
    static const struct {
        double start, area;
    } wanted[] = {{.start = 0, .area = 100}, {.start = 2, .area = -36}, {.start = 4, .area = 4}};
    g_autoptr(MwRegion) nested = nested_squares(FALSE);
    g_autoptr(GPtrArray) rings = mw_region_rings(nested);
    g_assert_cmpuint(rings->len, ==, G_N_ELEMENTS(wanted));
    for (guint i = 0; i < G_N_ELEMENTS(wanted); i++) {
        const GArray *ring = rings->pdata[i];
        g_assert_cmpuint(ring->len, ==, 4);
        g_assert_cmpfloat(mw_ring_point(ring, 0).x, ==, wanted[i].start);
        g_assert_cmpfloat(mw_ring_point(ring, 0).y, ==, wanted[i].start);
        g_assert_cmpfloat(mw_ring_area(ring), ==, wanted[i].area);
    }
}

static void test_growing(void)
{
    g_autoptr(MwRegion) square = mw_region_new_rect((MwRect){0, 0, 4, 4});
    g_autoptr(MwRegion) mitred = mw_region_grow(square, 1, FALSE);
    g_autoptr(MwRegion) rounded = mw_region_grow(square, 1, TRUE);
    g_autoptr(MwRegion) shrunk = mw_region_grow(square, -1.5, TRUE);
    g_autoptr(MwRegion) gone = mw_region_grow(square, -2.5, TRUE);
    assert_area(mitred, 36);
    g_assert_cmpfloat_with_epsilon(mw_region_area(rounded), 32 + G_PI, 0.05);
    assert_area(shrunk, 1);
    g_assert_cmpuint(mw_region_count_parts(gone), ==, 0);
}

static void test_distances(void)
{
    g_autoptr(MwRegion) nested = nested_squares(TRUE);
    g_autoptr(MwRegionIndex) index = mw_region_index_new(nested);
    g_assert_true(mw_region_index_covers(index, (MwPoint){1, 5}));
    g_assert_false(mw_region_index_covers(index, (MwPoint){3, 5}));
    g_assert_true(mw_region_index_covers(index, (MwPoint){5, 5}));
    g_assert_cmpfloat(mw_region_index_depth(index, (MwPoint){1.5, 5}), ==, 0.5);

    g_autoptr(MwRegion) far = mw_region_new_rect((MwRect){13, 14, 20, 20});
    MwPoint nearest[2] = {{0, 0}, {0, 0}};
    g_assert_cmpfloat(mw_region_find_nearest(nested, far, nearest), ==, 5);
    g_assert_cmpfloat(nearest[0].x, ==, 10);
    g_assert_cmpfloat(nearest[1].x, ==, 13);
}

static void test_failure_is_reported_once(void)
{
    g_autoptr(MwRegion) square = mw_region_new_rect((MwRect){0, 0, 4, 4});
    g_autoptr(MwRegion) failed = mw_region_simplify(square, -1);
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(mw_region_count_parts(failed), ==, 0);
    g_assert_false(mw_regions_check(&error));
    g_assert_error(error, MW_ERROR, MW_ERROR_GEOMETRY);
    g_assert_true(mw_regions_check(NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/regions/set-operations", test_set_operations);
    g_test_add_func("/regions/fill-rules", test_fill_rules);
    g_test_add_func("/regions/rings-are-canonical", test_rings_are_canonical);
    g_test_add_func("/regions/growing", test_growing);
    g_test_add_func("/regions/distances", test_distances);
    g_test_add_func("/regions/failure-is-reported-once", test_failure_is_reported_once);
    return g_test_run();
}
