/* Solids stay manifold where rounding makes their outlines touch, and GEOS never fails unnoticed.
 */
#include "fixture.h"

#include "cutting/cutter.h"
#include "random.h"
#include "relief.h"

static char *name_edge(MwVertex from, MwVertex to)
{
    return g_strdup_printf("%a %a %a %a %a %a", from.x, from.y, from.z, to.x, to.y, to.z);
}

/* Each edge must be run once in each direction. */
static void assert_manifold(const GArray *facets)
{
    g_autoptr(GHashTable) edges = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < 3 * facets->len; i++) {
        const MwVertex *corners = g_array_index(facets, MwFacet, i / 3).corners;
        g_assert_true(g_hash_table_add(edges, name_edge(corners[i % 3], corners[(i + 1) % 3])));
    }
    for (guint i = 0; i < 3 * facets->len; i++) {
        const MwVertex *corners = g_array_index(facets, MwFacet, i / 3).corners;
        g_autofree char *back = name_edge(corners[(i + 1) % 3], corners[i % 3]);
        g_assert_true(g_hash_table_contains(edges, back));
    }
}

static double volume_of(const GArray *facets)
{
    double volume = 0;
    for (guint i = 0; i < facets->len; i++) {
        const MwVertex *at = g_array_index(facets, MwFacet, i).corners;
        volume += mw_point_cross((MwPoint){at[1].x - at[0].x, at[1].y - at[0].y},
                                 (MwPoint){at[2].x - at[0].x, at[2].y - at[0].y}) *
                  at[0].z / 2;
    }
    return volume;
}

static MwRegion *new_triangle(MwPoint a, MwPoint b, MwPoint c)
{
    g_autoptr(GPtrArray) rings = mw_polylines_new();
    g_ptr_array_add(rings, g_array_append_vals(mw_polyline_new(), (MwPoint[]){a, b, c}, 3));
    return mw_region_new_filled(rings);
}

static void check_solid(const MwRegion *marks)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MwRegion) plate = mw_region_new_rect((MwRect){0, 0, 20, 20});
    g_autoptr(GArray) facets =
        mw_relief_new((MwTerrace){plate, 2}, &(MwTerrace){marks, 5}, 1, &error);
    g_assert_no_error(error);
    assert_manifold(facets);
    g_assert_cmpfloat_with_epsilon(volume_of(facets), 800 + 3 * mw_region_area(marks), 4);
}

/* A tip meets a corner or a side of a block, or of a hole in one, or misses it by a hair. */
static void test_outlines_that_touch(void)
{
    MwRandom random = {1};
    for (guint i = 0; i < 200; i++) {
        const MwPoint tip = {10 + mw_random_below(&random, 8) * 0.0001,
                             i % 2 ? 10 : 6 + mw_random_below(&random, 3000) * 0.001};
        g_autoptr(MwRegion) marks = new_triangle(tip, (MwPoint){16, 11}, (MwPoint){15, 16});
        g_autoptr(MwRegion) block = new_triangle(
            (MwPoint){4, 4}, (MwPoint){10.0003 - i % 3 * 0.0003, 4}, (MwPoint){10, 10});
        g_autoptr(MwRegion) slab = mw_region_new_rect((MwRect){2, 2, 18, 18});
        mw_region_replace(&marks, mw_region_unite(marks, block));
        check_solid(marks);
        mw_region_replace(&slab, mw_region_subtract(slab, marks));
        check_solid(slab);
    }
}

/* GEOS cannot close a ring that has a corner at no number. */
static void test_failure_is_no_empty_region(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MwRegion) whole = mw_region_new_rect((MwRect){1, 1, 7, 7});
    g_autoptr(MwRegion) broken =
        new_triangle((MwPoint){(double)NAN, 2}, (MwPoint){4, 4}, (MwPoint){2, 4});
    g_autoptr(MwRegion) outline = mw_region_unite(whole, broken);
    g_assert_null(mw_cut_grid((MwCutOrder){MW_GRID_HEX, {9, 9}, outline}, NULL, &error));
    g_assert_error(error, MW_ERROR, MW_ERROR_GEOMETRY);
    g_autoptr(MwGrid) next = mw_cut_grid((MwCutOrder){MW_GRID_HEX, {9, 9}, whole}, NULL, NULL);
    g_assert_nonnull(next);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/relief/outlines-that-touch", test_outlines_that_touch);
    g_test_add_func("/relief/failure-is-no-empty-region", test_failure_is_no_empty_region);
    return g_test_run();
}
