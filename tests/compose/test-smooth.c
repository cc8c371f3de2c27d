/* What can be done with true outlines, free-form grids, photographs and ages. */
#include "../core/probe.h"

#include "image/image.h"
#include "maze/boundary.h"
#include "mesh/mesh.h"
#include "page-filling.h"
#include "reshape.h"
#include "warnings.h"

#define CUT_GRIDS WORDS("square", "hex", "triangle", "circle", "organic", "contour")

static double outline_area(const MwMaze *maze)
{
    g_autoptr(GPtrArray) rings = mw_mesh_outline(maze->grid->mesh);
    double area = 0;
    for (guint i = 0; i < rings->len; i++)
        area += mw_ring_area(rings->pdata[i]);
    return area;
}

static void test_border_is_the_exact_curve(void)
{
    for (EACH_WORD(grid, CUT_GRIDS)) {
        g_autoptr(MwMaze) maze = probe_maze("grid=%s shape=circle size=14", grid);
        const MwMesh *mesh = maze->grid->mesh;
        const GArray *ring = mesh->border->pdata[0];
        g_assert_cmpuint(mesh->border->len, ==, 1);
        for (guint i = 0; i < ring->len; i++)
            g_assert_cmpfloat_with_epsilon(
                mw_point_distance(mw_spot_point(g_array_index(ring, MwBorderPoint, i).at),
                                  mw_rect_center(mesh->bounds)),
                mw_rect_width(mesh->bounds) / 2, 0.02);
    }
}

static void test_holes_stay_holes(void)
{
    for (EACH_WORD(grid, CUT_GRIDS)) {
        g_autoptr(MwMaze) maze = probe_maze("grid=%s shape=cat size=12", grid);
        g_assert_cmpuint(maze->grid->mesh->border->len, ==, 4);
    }
}

static void test_openings_keep_off_the_tips(void)
{
    for (guint size = 10; size < 24; size++) {
        g_autoptr(MwMaze) maze = probe_maze("shape=star size=%u", size);
        const MwRect bounds = maze->grid->mesh->bounds;
        const MwPoint tip = {mw_rect_center(bounds).x, bounds.top};
        g_assert_cmpfloat(
            mw_point_distance(mw_grid_side_middle(maze->grid, mw_maze_end_gap(maze, MW_ENTRY)),
                              tip),
            >, 1.2);
    }
}

static void test_doors_join_neighbours_in_the_lattice(void)
{
    for (EACH_WORD(shape, WORDS("shape-text=🦕", "shape=butterfly", "shape-text=S"))) {
        g_autoptr(MwMaze) maze = probe_maze("%s size=10", shape);
        MW_FOR_EACH_FLOOR_CELL (cell, maze) {
            MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, cell)) {
                const MwPosition a = mw_grid_locate(maze->grid, cell);
                const MwPosition b =
                    mw_grid_locate(maze->grid, mw_maze_beyond(maze, mw_edge(cell, side)));
                g_assert_cmpint(ABS(a.column - b.column) + ABS(a.row - b.row), ==, 1);
            }
        }
    }
}

static void test_letters_stand_apart_on_bridges(void)
{
    g_autoptr(MwMaze) maze = probe_maze("shape-text=OLIVIA");
    const MwOutlineNotes *notes = &maze->grid->mesh->notes;
    g_assert_true(notes->lettered);
    g_assert_cmpuint(notes->bridges->len, ==, 5);
    for (guint i = 0; i < notes->bridges->len; i++) {
        const MwRect bounds = mw_polyline_bounds(notes->bridges->pdata[i]);
        g_assert_cmpfloat(mw_rect_width(bounds), >, 1.5);
        g_assert_cmpfloat(mw_rect_height(bounds), <, 1);
    }
    g_autoptr(MwMaze) emoji = probe_maze("shape-text=🐘");
    g_assert_false(emoji->grid->mesh->notes.lettered);
}

static void test_long_text_breaks_into_lines(void)
{
    g_autoptr(MwMaze) maze = probe_maze("'shape-text=Happy birthday, dear Alexandra'");
    const MwRect bounds = mw_floor_bounds(maze);
    g_assert_cmpfloat(mw_rect_width(bounds), <, 2 * mw_rect_height(bounds));
    assert_perfect(maze);
}

static void test_thin_outline_gets_finer_cells(void)
{
    g_autoptr(MwDesign) thin = fixture_design("shape-text=Alexandra size=10");
    g_autoptr(MwDesign) ample = fixture_design("shape=heart size=10");
    g_autofree char *notice = mw_describe_warning(thin, NULL);
    assert_perfect(thin->maze);
    g_assert_nonnull(strstr(notice, "too thin"));
    g_assert_null(mw_describe_warning(ample, NULL));
    g_autoptr(MwDesign) young = fixture_design("shape-text=Alexander age=4 page=a4");
    g_autofree char *narrowed = mw_describe_warning(young, NULL);
    g_assert_nonnull(strstr(narrowed, "mm wide"));
}

static char *draw_ring(double width)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 200, 200);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_set_line_width(cr, width);
    cairo_arc(cr, 100, 100, 75, 0, 2 * G_PI);
    cairo_stroke(cr);
    return mw_image_encode(surface);
}

static void test_line_drawing_is_filled(void)
{
    g_autofree char *line = draw_ring(3);
    g_autofree char *band = draw_ring(30);
    g_autoptr(MwMaze) filled = probe_maze("shape-image=%s size=20", line);
    g_autoptr(MwMaze) holed = probe_maze("shape-image=%s size=20", band);
    g_assert_true(mw_maze_covers(filled, (MwPoint){10.2, 10.2}));
    g_assert_false(mw_maze_covers(holed, (MwPoint){10.2, 10.2}));
}

static void test_turning(void)
{
    static const MwTurn round_trip[] = {MW_TURN_MIRROR, MW_TURN_RIGHT, MW_TURN_RIGHT, MW_TURN_FLIP};
    g_autoptr(MwDesign) design = fixture_design("shape-text=🦕 size=14x11");
    g_autofree char *before = fixture_export_text(design, MW_FORMAT_JSON, TRUE);
    const double area = outline_area(design->maze);
    for (guint i = 0; i < G_N_ELEMENTS(round_trip); i++) {
        g_assert_true(mw_design_turn(design, round_trip[i], &(MwLosses){0}, NULL, NULL));
        g_assert_cmpfloat_with_epsilon(outline_area(design->maze), area, 1e-6);
        assert_perfect(design->maze);
        probe_assert_ends(design->maze);
    }
    g_autofree char *after = fixture_export_text(design, MW_FORMAT_JSON, TRUE);
    g_assert_cmpstr(before, ==, after);
}

static void paint_line(MwDesign *design, MwPoint from, MwPoint to, gboolean removes)
{
    g_autoptr(GArray) stroke = mw_polyline_new();
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i <= 10; i++)
        mw_polyline_add(stroke, mw_point_between(from, to, i / 10.0));
    mw_design_paint(design, stroke, removes, TRUE, &(MwLosses){0}, NULL, &error);
    g_assert_no_error(error);
    assert_perfect(design->maze);
    probe_assert_ends(design->maze);
}

static void test_painting_keeps_the_border(void)
{
    g_autoptr(MwDesign) design = fixture_design("shape=heart size=20 exit=right");
    const MwEdge wall = mw_gap_near(design->maze, (MwPoint){4, 0}, 5);
    const MwEdge entry = design->maze->ends[MW_ENTRY];
    g_assert_cmpuint(wall, !=, entry);
    g_assert_true(mw_maze_allow_locks(design->maze, NULL));
    mw_maze_set_locked(design->maze, entry, TRUE);
    mw_maze_set_locked(design->maze, wall, TRUE);
    paint_line(design, (MwPoint){10, 11}, (MwPoint){11, 12}, TRUE);
    g_assert_true(mw_maze_is_locked(design->maze, entry) && mw_maze_is_open(design->maze, entry));
    g_assert_true(mw_maze_is_locked(design->maze, wall) && !mw_maze_is_open(design->maze, wall));
}

static void test_painting_is_symmetric(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=20 symmetry=mirror");
    paint_line(design, (MwPoint){4, 8}, (MwPoint){5, 10}, TRUE);
    g_assert_false(mw_maze_covers(design->maze, (MwPoint){4.5, 9}));
    g_assert_false(mw_maze_covers(design->maze, (MwPoint){15.5, 9}));
}

static void test_painting(void)
{
    for (EACH_WORD(grid, CUT_GRIDS)) {
        g_autoptr(MwDesign) design = fixture_design("grid=%s size=18", grid);
        const MwPoint from = mw_rect_center(design->maze->grid->bounds);
        const MwPoint to = {from.x + 2, from.y + 3};
        const double radius = 0.6 * design->maze->grid->type->clearance;
        paint_line(design, from, to, TRUE);
        g_autoptr(GPtrArray) rings = mw_mesh_outline(design->maze->grid->mesh);
        g_assert_cmpuint(rings->len, ==, 2);
        for (guint i = 0; i < ((GArray *)rings->pdata[1])->len; i++)
            g_assert_cmpfloat_with_epsilon(
                mw_segment_distance(from, to, mw_ring_point(rings->pdata[1], i)), radius, 0.03);
        paint_line(design, from, to, FALSE);
        g_assert_cmpuint(design->maze->grid->mesh->border->len, ==, 1);
    }
}

static void test_painting_keeps_the_other_walls(void)
{
    g_autoptr(MwDesign) design = fixture_design("shape=heart size=30");
    g_autoptr(MwMaze) before = mw_maze_ref(design->maze);
    paint_line(design, (MwPoint){8, 8}, (MwPoint){9, 10}, TRUE);
    guint changed = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, before)
        changed += before->cells[cell] != design->maze->cells[cell];
    g_assert_cmpuint(changed, >, 3);
    g_assert_cmpuint(changed, <, 40);
    g_assert_cmpuint(design->maze->ends[MW_ENTRY], ==, before->ends[MW_ENTRY]);
}

static void test_cropping(void)
{
    g_autoptr(MwDesign) design = fixture_design("shape=heart size=20");
    g_assert_true(mw_design_resize(design, (MwSize){20, 12}, &(MwLosses){0}, NULL, NULL));
    g_assert_cmpfloat_with_epsilon(design->maze->grid->mesh->bounds.bottom, 12, 0.01);
    assert_perfect(design->maze);
    probe_assert_ends(design->maze);
}

static void check_age(const char *ground, const char *age, double passage)
{
    g_autoptr(MwDesign) design = fixture_design("%s age=%s page=a4 title=Maze", ground, age);
    g_autoptr(MwSheetLayout) sheet = mw_sheet_layout_new(design, NULL, MW_MEDIUM_PAPER, 300, NULL);
    const MwScene *scene = &sheet->scene;
    const double scale = sheet->placement.scale;
    const double found = (design->maze->grid->type->clearance - scene->wall_width) * scale;
    g_test_message("%s for age %s", ground, age);
    g_assert_cmpfloat(found, >, 0.99 * passage);
    /* It has the cells of its age, or fewer only because its passages can be no narrower. */
    const double share =
        (double)mw_maze_count_floor(design->maze) / mw_age_cells(design->recipe.age);
    g_assert_cmpfloat(share, <, 1.2);
    g_assert_true(share > 0.8 || found < 1.2 * passage);
    g_assert_cmpfloat(MAX(mw_rect_width(scene->ink) * scale / sheet->extent.width,
                          mw_rect_height(scene->ink) * scale / sheet->extent.height),
                      >, 0.75);
}

static void test_ages(void)
{
    for (EACH_WORD(ground, WORDS("", "shape=heart", "grid=hex shape=fish", "grid=circle",
                                 "grid=organic", "grid=contour shape=house", "grid=triangle"))) {
        check_age(ground, "3", 15);
        check_age(ground, "6", 8);
        check_age(ground, "10", 4);
    }
    g_autoptr(MwDesign) young = fixture_settings("age=3");
    g_autoptr(MwDesign) chosen = fixture_settings("age=3 difficulty=hard");
    g_assert_cmpint(mw_recipe_difficulty(&young->recipe), ==, MW_DIFFICULTY_EASY);
    g_assert_cmpint(mw_recipe_difficulty(&chosen->recipe), ==, MW_DIFFICULTY_HARD);
}

static void test_fill_takes_all_that_fits(void)
{
    for (EACH_WORD(page, WORDS("page=a4", "page=letter title=Maze",
                               "page=a5 orientation=landscape grid=hex"))) {
        g_autoptr(MwDesign) design = fixture_design("%s size=fill cell-size=7mm", page);
        g_autoptr(MwSheetLayout) sheet =
            mw_sheet_layout_new(design, NULL, MW_MEDIUM_PAPER, 300, NULL);
        const MwSize size = mw_grid_size(design->maze->grid);
        g_assert_nonnull(sheet);
        for (guint taller = 0; taller < 2; taller++) {
            g_autoptr(MwDesign) larger = fixture_design("%s size=%ux%u cell-size=7mm", page,
                                                        size.columns + !taller, size.rows + taller);
            g_assert_null(mw_sheet_layout_new(larger, NULL, MW_MEDIUM_PAPER, 300, NULL));
        }
    }
}

static void test_noise_is_refused(void)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 500, 500);
    guint32 *pixels = (void *)cairo_image_surface_get_data(surface);
    MwRandom random = {1};
    for (guint i = 0; i < 500 * 500; i++)
        pixels[i] = mw_random_percent(&random, 50) ? 0xFF000000U : 0;
    cairo_surface_mark_dirty(surface);
    g_autofree char *image = mw_image_encode(surface);
    g_autofree char *settings = g_strconcat("shape-image=", image, NULL);
    probe_refusal(settings, "too intricate");
}

static void test_a_long_line_keeps_all_its_letters(void)
{
    g_autoptr(MwDesign) design = fixture_design("shape-text=HHHHHHHHHHHHHHHHHHHHHHHH size=600x24");
    const MwRect floor = mw_floor_bounds(design->maze);
    /* An H with its spacing is wider than it is high. */
    g_assert_cmpfloat(mw_rect_width(floor) / mw_rect_height(floor), >, 24);
}

static double aspect_of(const char *settings)
{
    g_autoptr(MwDesign) design = fixture_design("shape-text=OLIVIA %s", settings);
    const MwRect floor = mw_floor_bounds(design->maze);
    return mw_rect_height(floor) / mw_rect_width(floor);
}

static void test_a_name_grows_into_its_space(void)
{
    const double growth = aspect_of("size=120x45") / aspect_of("");
    g_assert_cmpfloat(growth, >, 1.4);
    g_assert_cmpfloat(growth, <, 2.2);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/smooth/border-is-the-exact-curve", test_border_is_the_exact_curve);
    g_test_add_func("/smooth/holes-stay-holes", test_holes_stay_holes);
    g_test_add_func("/smooth/openings-keep-off-the-tips", test_openings_keep_off_the_tips);
    g_test_add_func("/smooth/doors-join-neighbours-in-the-lattice",
                    test_doors_join_neighbours_in_the_lattice);
    g_test_add_func("/smooth/letters-stand-apart-on-bridges", test_letters_stand_apart_on_bridges);
    g_test_add_func("/smooth/long-text-breaks-into-lines", test_long_text_breaks_into_lines);
    g_test_add_func("/smooth/thin-outline-gets-finer-cells", test_thin_outline_gets_finer_cells);
    g_test_add_func("/smooth/line-drawing-is-filled", test_line_drawing_is_filled);
    g_test_add_func("/smooth/turning", test_turning);
    g_test_add_func("/smooth/painting", test_painting);
    g_test_add_func("/smooth/painting-keeps-the-border", test_painting_keeps_the_border);
    g_test_add_func("/smooth/painting-is-symmetric", test_painting_is_symmetric);
    g_test_add_func("/smooth/painting-keeps-the-other-walls", test_painting_keeps_the_other_walls);
    g_test_add_func("/smooth/cropping", test_cropping);
    g_test_add_func("/smooth/ages", test_ages);
    g_test_add_func("/smooth/fill-takes-all-that-fits", test_fill_takes_all_that_fits);
    g_test_add_func("/smooth/noise-is-refused", test_noise_is_refused);
    g_test_add_func("/smooth/a-long-line-keeps-all-its-letters",
                    test_a_long_line_keeps_all_its_letters);
    g_test_add_func("/smooth/a-name-grows-into-its-space", test_a_name_grows_into_its_space);
    return g_test_run();
}
