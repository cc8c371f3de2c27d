/* No cell in an outline or on a free-form grid is so large that it is a field without walls. */
#include "../core/probe.h"

#include "built-in-shapes.h"
#include "geometry/region.h"
#include "image/image.h"
#include "mesh/mesh.h"
#include "reshape.h"

#define LARGEST_AREA 4.0
/* A part of a cell that is less than twice this wide is a thin tail. */
#define TAIL_REACH 0.3

static const char *const grids[] = {"square", "hex", "triangle", "circle", "organic", "contour"};

static double area_without_tails(const MwMesh *mesh, const MwMeshCell *cell)
{
    g_autoptr(GPtrArray) rings = mw_polylines_new();
    g_ptr_array_add(rings, mw_polyline_new());
    for (guint32 i = 0; i < cell->count; i++)
        mw_polyline_add(rings->pdata[0], mw_spot_point(mw_mesh_corner(mesh, cell, i)->at));
    if (mw_ring_area(rings->pdata[0]) <= LARGEST_AREA)
        return mw_ring_area(rings->pdata[0]);
    g_autoptr(MwRegion) whole = mw_region_new_filled(rings);
    g_autoptr(MwRegion) core = mw_region_grow(whole, -TAIL_REACH, TRUE);
    g_autoptr(MwRegion) body = mw_region_grow(core, TAIL_REACH, TRUE);
    return mw_region_area(body);
}

static void check_cells(const MwDesign *design, const char *name)
{
    const MwMesh *mesh = design->maze->grid->mesh;
    double largest = 0;
    for (guint i = 0; i < mesh->cells->len; i++)
        largest =
            fmax(largest, area_without_tails(mesh, &g_array_index(mesh->cells, MwMeshCell, i)));
    if (largest > LARGEST_AREA)
        g_test_fail_printf("%.60s has a cell of area %.2f", name, largest);
    assert_perfect(design->maze);
    g_autoptr(MwDesign) reopened = fixture_reopen(design, MW_FORMAT_MZW);
    g_assert_true(mazes_equal(design->maze, reopened->maze));
}

static void check_settings(const char *settings)
{
    g_autoptr(MwDesign) design = fixture_design("%s", settings);
    check_cells(design, settings);
}

static void test_shapes(void)
{
    MwRandom random = {1};
    for (guint shape = 1; mw_shape_choice(shape); shape++) {
        for (guint i = 0; i < 2 * G_N_ELEMENTS(grids); i++) {
            g_autofree char *settings = g_strdup_printf(
                "grid=%s shape=%s size=%u", grids[i / 2], mw_shape_choice(shape)->name,
                4 + mw_random_below(&random, i % 2 ? 10 : 30));
            check_settings(settings);
        }
    }
}

static void test_other_outlines(void)
{
    for (EACH_WORD(settings,
                   WORDS("shape=flower grid=hex age=4", "shape=fish grid=hex age=5",
                         "shape-text=Sam grid=hex", "shape-text=🕷 grid=organic size=14",
                         "shape=triangle grid=hex size=500", "shape=flower grid=organic size=110")))
        check_settings(settings);
}

static void test_widest_cells_of_a_photo(void)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 40, 30);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_rectangle(cr, 0, 0, 8, 8);
    cairo_fill(cr);
    g_autofree char *photo = mw_image_encode(surface);
    for (EACH_WORD(ground, WORDS("size=90", "size=40 shape=cat"))) {
        g_autofree char *settings = g_strdup_printf("grid=organic %s photo=%s", ground, photo);
        check_settings(settings);
    }
}

static void test_painted_outlines(void)
{
    MwRandom random = {2};
    for (guint i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_autoptr(MwDesign) design = fixture_design("grid=%s shape=heart size=16", grids[i]);
        const MwRect bounds = design->maze->grid->mesh->bounds;
        for (guint strokes = 0; strokes < 4; strokes++) {
            g_autoptr(GArray) stroke = mw_polyline_new();
            g_autoptr(GError) error = NULL;
            const MwPoint from = {bounds.left +
                                      mw_random_below(&random, 100) * mw_rect_width(bounds) / 100,
                                  bounds.top + (strokes + 1) * mw_rect_height(bounds) / 6};
            mw_polyline_add(stroke, from);
            mw_polyline_add(stroke, (MwPoint){from.x + 1, from.y + 2});
            mw_design_paint(design, stroke, TRUE, TRUE, &(MwLosses){0}, NULL, &error);
            g_assert_no_error(error);
            check_cells(design, grids[i]);
        }
    }
}

/* The walls that limit the cells move the endpoints, whose markers need room on the page. */
static void test_filled_pages_still_fit(void)
{
    for (EACH_WORD(ground, WORDS("shape=fish cell-size=17mm", "shape=rocket cell-size=12mm"))) {
        g_autoptr(MwDesign) design =
            fixture_design("grid=hex %s size=fill page=a4 entry-label=🐭", ground);
        g_autoptr(GBytes) page = fixture_export(design, MW_FORMAT_SVG, FALSE);
        g_assert_nonnull(page);
        check_cells(design, ground);
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/cells/shapes", test_shapes);
    g_test_add_func("/cells/other-outlines", test_other_outlines);
    g_test_add_func("/cells/widest-cells-of-a-photo", test_widest_cells_of_a_photo);
    g_test_add_func("/cells/painted-outlines", test_painted_outlines);
    g_test_add_func("/cells/filled-pages-still-fit", test_filled_pages_still_fit);
    return g_test_run();
}
