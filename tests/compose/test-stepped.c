/* Stepped outlines and hidden pictures sample the silhouette that smooth outlines are cut to. */
#include "../core/probe.h"

#include "blank-maze.h"
#include "image/image.h"
#include "maze/boundary.h"

/* Returns a line drawing of a circle with a gap in it, as a setting's value. */
static char *draw_open_circle(void)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 300, 300);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_set_line_width(cr, 5);
    cairo_arc(cr, 150, 150, 130, 0.04, 2 * G_PI);
    cairo_stroke(cr);
    return mw_image_encode(surface);
}

static void assert_like_smooth(const char *outline, double tolerance)
{
    for (EACH_WORD(grid, WORDS("square", "hex"))) {
        g_autoptr(MwMaze) smooth = probe_maze("grid=%s %s", grid, outline);
        g_autoptr(MwMaze) stepped = probe_maze("grid=%s edge=stepped %s", grid, outline);
        const double cells = mw_maze_count_floor(smooth);
        g_assert_cmpuint(stepped->grid->columns, ==, smooth->grid->columns);
        g_assert_cmpuint(stepped->grid->rows, ==, smooth->grid->rows);
        g_assert_cmpfloat_with_epsilon(mw_maze_count_floor(stepped) / cells, 1, tolerance);
    }
}

static void test_as_many_cells_as_smooth(void)
{
    g_autofree char *drawing = draw_open_circle();
    g_autofree char *image = g_strconcat("shape-image=", drawing, NULL);
    assert_like_smooth(image, 0.1);
    assert_like_smooth("shape=star", 0.1);
    /* Nearly every cell of a letter lies at the outline, where smooth cells are merged. */
    assert_like_smooth("shape-text=Emma", 0.5);
    assert_like_smooth("'shape-text=Happy birthday to Alexandra'", 0.5);
}

static void test_name_for_an_age_stays_legible(void)
{
    g_autoptr(MwMaze) smooth = probe_maze("shape-text=Alexandra age=6");
    g_autoptr(MwMaze) weave = probe_maze("shape-text=Alexandra age=6 grid=weave");
    g_assert_cmpuint(mw_maze_count_floor(weave), >, mw_maze_count_floor(smooth) * 3 / 4);
}

static void test_hidden_drawing_is_filled(void)
{
    g_autofree char *drawing = draw_open_circle();
    g_autofree char *settings = g_strconcat("size=46 picture-image=", drawing, NULL);
    g_autoptr(MwDesign) design = fixture_settings(settings);
    g_auto(MwBlankMaze) blank = {0};
    g_assert_true(mw_blank_maze_init(&blank, &design->recipe, NULL, NULL, NULL));
    /* At half the size and without its margins, the disc is 20 cells across. */
    g_assert_cmpfloat_with_epsilon(mw_maze_count_floor(blank.picture), G_PI * 10 * 10, 15);
}

static void assert_mirrored_both_ways(const MwMaze *maze)
{
    const MwPoint middle = mw_rect_center(mw_floor_bounds(maze));
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const MwPoint at = mw_grid_center(maze->grid, cell);
        g_assert_true(mw_maze_covers(maze, (MwPoint){2 * middle.x - at.x, at.y}));
        g_assert_true(mw_maze_covers(maze, (MwPoint){at.x, 2 * middle.y - at.y}));
    }
}

static void test_hexagon_is_symmetric(void)
{
    for (EACH_WORD(grid, WORDS("hex", "triangle", "square"))) {
        for (EACH_WORD(size, WORDS("auto", "9", "12", "15x12", "20x21", "21x20", "31", "40"))) {
            g_autoptr(MwMaze) maze =
                probe_maze("shape=hexagon edge=stepped grid=%s size=%s", grid, size);
            g_test_message("%s %s", grid, size);
            assert_mirrored_both_ways(maze);
        }
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/stepped/as-many-cells-as-smooth", test_as_many_cells_as_smooth);
    g_test_add_func("/stepped/name-for-an-age", test_name_for_an_age_stays_legible);
    g_test_add_func("/stepped/hidden-drawing-is-filled", test_hidden_drawing_is_filled);
    g_test_add_func("/stepped/hexagon-is-symmetric", test_hexagon_is_symmetric);
    return g_test_run();
}
