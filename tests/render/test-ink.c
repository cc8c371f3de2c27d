/* What the ink shows: the maze itself, with markers and a solution that keep off its walls. */
#include "../core/probe.h"
#include "picture.h"

#include "built-in-shapes.h"
#include "judge.h"
#include "maze/cell-window.h"

static const char *const grounds[] = {"size=9x7",
                                      "grid=hex size=9x7",
                                      "grid=triangle size=13x6",
                                      "grid=circle size=5",
                                      "grid=tile algorithm=acyclic size=11x9",
                                      "shape=heart size=12 edge=stepped",
                                      "shape=hexagon size=12",
                                      "grid=organic size=9",
                                      "grid=contour shape=diamond size=12",
                                      "grid=weave size=8x7"};

static void assert_pieces(const MwDesign *design, guint walls, guint floors)
{
    g_auto(Picture) picture = picture_of_design(design, FALSE);
    g_assert_cmpuint(picture_count_pieces(picture, TRUE), ==, walls);
    g_assert_cmpuint(picture_count_pieces(picture, FALSE), ==, floors);
}

/* The solution parts the walls of a perfect maze in two, and all floor joins the paper outside. */
static void test_topology(void)
{
    static const char *const looks[] = {"", "corners=round", "walls=blocks", "background=none",
                                        "walls=corridors"};
    for (guint ground = 0; ground + 1 < G_N_ELEMENTS(grounds); ground++) {
        for (guint look = 0; look < G_N_ELEMENTS(looks); look++) {
            g_autoptr(MwDesign) design = fixture_design("%s %s seed=%u markers=none cell-size=48px",
                                                        grounds[ground], looks[look], look);
            g_test_message("%s %s", grounds[ground], looks[look]);
            assert_pieces(design, 2, 1);
        }
    }
}

/* A bridge has both its walls and is open along its length. */
static void test_bridges(void)
{
    g_autoptr(MwDesign) design = fixture_design("grid=weave size=10 crossings=100 cell-size=50px");
    g_autoptr(MwExport) export =
        mw_export_prepare(design, (MwExportOptions){MW_FORMAT_PNG, FALSE, 300}, NULL, NULL);
    const MwTransform to_pixels =
        mw_transform_chain((MwTransform){300 / 25.4}, export->sheet->placement);
    g_auto(Picture) picture = picture_of_design(design, FALSE);
    const MwMaze *maze = design->maze;
    g_assert_cmpuint(judge(maze).crossings, >, 3);
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        for (guint side = 0; side < 4 && maze->cells[cell] & MW_CROSSING; side++) {
            const MwPoint middle = mw_transform_point(to_pixels, mw_grid_center(maze->grid, cell));
            gboolean barred = FALSE;
            for (int step = 0; step < 25; step++) {
                const MwPoint at = mw_point_advance(
                    middle, mw_grid_side_normal(maze->grid, mw_edge(cell, side)), step);
                barred = barred || picture_at(picture, (int)at.x, (int)at.y) < 128;
            }
            g_assert_cmpint(barred, !=, mw_maze_is_open(maze, mw_edge(cell, side)));
        }
    }
}

typedef enum {
    LAYER_ENTRY,
    LAYER_EXIT,
    LAYER_WALLS,
    LAYER_SOLUTION,
    LAYERS,
} Layer;

enum {
    CELL_PIXELS = 24,
    SURROUND = 12,
};

static Picture draw_layer(const MwExport *export, Layer layer)
{
    MwScene scene = export->sheet->scene;
    const MwColor black = {0, 0, 0, TRUE};
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil(mw_rect_width(scene.ink) * CELL_PIXELS) + 2 * SURROUND,
        (int)ceil(mw_rect_height(scene.ink) * CELL_PIXELS) + 2 * SURROUND);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    MwCairoPainter painter = mw_cairo_painter(
        cr, mw_transform_pinning(CELL_PIXELS, (MwPoint){scene.ink.left, scene.ink.top},
                                 (MwPoint){SURROUND, SURROUND}));
    if (layer == LAYER_SOLUTION) {
        mw_scene_draw_path(&scene, &painter.painter, export->solution, black);
    } else if (layer == LAYER_WALLS) {
        scene.solution = NULL;
        scene.markers[MW_ENTRY].bounds = scene.markers[MW_EXIT].bounds = MW_EMPTY_RECT;
        mw_scene_draw_lines(&scene, &painter.painter);
    } else {
        mw_marker_draw(&scene.markers[layer], &painter.painter, &scene.design->look, 0);
    }
    return picture_of_surface(surface);
}

static void assert_layers_apart(const char *settings)
{
    g_autoptr(MwDesign) design = fixture_design("%s", settings);
    g_autoptr(MwExport) export =
        mw_export_prepare(design, (MwExportOptions){MW_FORMAT_SVG, TRUE, 300}, NULL, NULL);
    g_assert_nonnull(export);
    g_auto(Picture) taken = {0};
    for (Layer layer = 0; layer < LAYERS; layer++) {
        g_auto(Picture) picture = draw_layer(export, layer);
        const MwRect ink = picture_ink(picture);
        if (mw_rect_width(ink) <= 0 || MIN(ink.left, ink.top) < SURROUND - 1 ||
            MIN(picture.width - ink.right, picture.height - ink.bottom) < SURROUND - 1)
            g_error("%s: layer %u is empty or leaves the picture", settings, layer);
        if (!taken.gray)
            taken.gray = g_malloc0((gsize)picture.width * (gsize)picture.height);
        for (int i = 0; i < picture.width * picture.height; i++) {
            if (picture.gray[i] < 100 && taken.gray[i]++)
                g_error("%s: layer %u covers another", settings, layer);
        }
    }
}

static void test_layers_apart(void)
{
    static const char *const markers[] = {
        "", "markers=dots", "markers=letters walls=blocks",
        "entry-label=Start exit-label=Finish solution-style=smooth"};
    static const char *const places[] = {"", "entry=left exit=center", "entry=random exit=random"};
    for (guint ground = 0; ground < G_N_ELEMENTS(grounds); ground++) {
        for (guint i = 0; i < G_N_ELEMENTS(markers) * G_N_ELEMENTS(places); i++) {
            g_autofree char *settings = g_strdup_printf("%s %s %s seed=%u", grounds[ground],
                                                        markers[i % G_N_ELEMENTS(markers)],
                                                        places[i / G_N_ELEMENTS(markers)], i);
            assert_layers_apart(settings);
        }
    }
}

static void test_crowded_labels(void)
{
    assert_layers_apart("size=8 entry=2,0 exit=3,0 entry-label=Start exit-label=Finish");
    assert_layers_apart(
        "shape=house size=16 entry=5,14 exit=10,13 entry-label=Home exit-label=Away");
    for (guint shape = 1; mw_shape_choice(shape); shape++) {
        g_autofree char *settings = g_strdup_printf(
            "shape=%s size=16 entry=left exit=top entry-label=Start exit-label=Finish",
            mw_shape_choice(shape)->name);
        assert_layers_apart(settings);
    }
}

/* The wall along a row of triangles is one straight line. */
static void test_triangle_corridors_have_no_bulbs(void)
{
    g_autoptr(MwDesign) design = fixture_design("grid=triangle size=9x1 walls=corridors entry=left "
                                                "exit=right markers=none cell-size=100px");
    g_auto(Picture) picture = picture_of_design(design, FALSE);
    const int top = (int)picture_ink(picture).top + 2;
    for (int x = picture.width / 3; x < 2 * picture.width / 3; x++)
        g_assert_cmpuint(picture_at(picture, x, top), <, 128);
}

static cairo_surface_t *draw_corner(const MwDesign *design, int width)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, width, 200);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_auto(MwScene) scene = {0};
    MwCairoPainter painter = mw_cairo_painter(cr, (MwTransform){8, {8, 8}});
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    mw_scene_init(&scene, design);
    mw_scene_set_scale(&scene, 5, (MwInk){300});
    mw_scene_draw_lines(&scene, &painter.painter);
    g_auto(MwCellWindow) window = mw_cell_window_for_painter(&painter.painter, design->maze->grid,
                                                             mw_painter_area(&painter.painter));
    g_assert_cmpint(window.blocks != NULL, ==, width < 1000);
    cairo_surface_flush(surface);
    return surface;
}

/* A narrow window on a wide grid keeps its scratch bytes in a table, and draws the same. */
static void test_narrow_window(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=4000x30");
    g_autoptr(cairo_surface_t) narrow = draw_corner(design, 200);
    g_autoptr(cairo_surface_t) wide = draw_corner(design, 32000);
    for (gsize y = 0; y < 200; y++)
        g_assert_true(memcmp(cairo_image_surface_get_data(narrow) + 200 * y,
                             cairo_image_surface_get_data(wide) + 32000 * y, 200) == 0);
}

static void test_wide_walls_leave_an_outline_open(void)
{
    for (EACH_WORD(grid, WORDS("square", "hex", "triangle", "circle", "organic", "contour"))) {
        g_autoptr(MwDesign) design = fixture_design(
            "grid=%s shape=heart size=16 seed=1 markers=none cell-size=5mm wall-width=4mm", grid);
        g_auto(Picture) picture = picture_of_design(design, FALSE);
        g_assert_cmpuint(picture_count_pieces(picture, TRUE), ==, 2);
        g_assert_cmpuint(picture_count_pieces(picture, FALSE), ==, 1);
    }
}

static void test_walls_that_would_meet_are_refused(void)
{
    for (EACH_WORD(walls, WORDS("grid=hex wall-width=2.2mm", "grid=circle wall-width=3.5mm"))) {
        g_autoptr(MwDesign) design = fixture_design("%s size=12 cell-size=5mm", walls);
        g_autoptr(GError) error = NULL;
        g_assert_false(write_pdf(design, &error));
        g_assert_nonnull(strstr(error->message, "leave no passage"));
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/ink/topology", test_topology);

    g_test_add_func("/ink/bridges", test_bridges);
    g_test_add_func("/ink/layers-apart", test_layers_apart);
    g_test_add_func("/ink/crowded-labels", test_crowded_labels);
    g_test_add_func("/ink/triangle-corridors-have-no-bulbs", test_triangle_corridors_have_no_bulbs);
    g_test_add_func("/ink/narrow-window", test_narrow_window);
    g_test_add_func("/ink/wide-walls-leave-an-outline-open", test_wide_walls_leave_an_outline_open);
    g_test_add_func("/ink/walls-that-would-meet-are-refused",
                    test_walls_that_would_meet_are_refused);
    return g_test_run();
}
