/* Every grid, algorithm and outline gives one sound maze, or a refusal that says why not. */
#include "../core/probe.h"

#include "built-in-shapes.h"
#include "image/image.h"
#include "make-maze.h"
#include "maze/boundary.h"

/* Two discs apart, 5 to 2 in all, and a speck between them. */
static char *draw_image(double ink)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 220, 100);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, ink, ink, ink);
    cairo_arc(cr, 50, 50, 40, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_arc(cr, 170, 50, 40, 0, 2 * G_PI);
    cairo_rectangle(cr, 108, 12, 4, 4);
    cairo_fill(cr);
    g_autofree char *stored = mw_image_encode(surface);
    return g_strconcat("shape-image=", stored, NULL);
}

static GStrv list_outlines(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *image = draw_image(0);
    for (guint shape = 0; mw_shape_choice(shape); shape++) {
        g_autofree char *setting = g_strconcat("shape=", mw_shape_choice(shape)->name, NULL);
        g_strv_builder_add(builder, setting);
    }
    g_strv_builder_add_many(builder, "shape-text=2027", "shape-text=Öi", image, NULL);
    return g_strv_builder_end(builder);
}

/* NULL for what is offered, or else words from the refusal. */
static const char *refusal_for(MwGridKind grid, MwAlgorithm algorithm, gboolean outlined)
{
    if (grid == MW_GRID_TILE)
        return outlined || algorithm < MW_ALGORITHM_ACYCLIC ? "not work on the tile grid" : NULL;
    if (algorithm >= MW_ALGORITHM_ACYCLIC)
        return "only on the tile grid";
    const gboolean has_rows = !outlined && (grid == MW_GRID_SQUARE || grid == MW_GRID_WEAVE);
    return algorithm >= MW_ALGORITHM_ELLER && !has_rows ? "needs full rows" : NULL;
}

static void check_offer(const char *settings, MwAlgorithm algorithm, gboolean outlined)
{
    g_autoptr(MwMaze) maze = probe_maze("%s", settings);
    const Verdict verdict = judge(maze);
    g_assert_cmpuint(verdict.regions, ==, 1);
    g_assert_true(verdict.loops == 0 || mw_algorithm_makes_levels(algorithm));
    g_assert_true(mw_maze_has_tiles(maze) || maze->grid->type->is_free_form ||
                  (verdict.cells < maze->grid->cell_count) == outlined ||
                  strstr(settings, "shape=circle"));
    g_assert_true(mw_maze_end_gap(maze, MW_ENTRY) && mw_maze_end_gap(maze, MW_EXIT));
    g_assert_null(maze->locks);
    probe_assert_ends(maze);
}

static void test_every_combination(gconstpointer data)
{
    const MwGridKind grid = GPOINTER_TO_UINT(data);
    g_auto(GStrv) outlines = list_outlines();
    g_assert_cmpuint(g_strv_length(outlines), >=, 14);
    for (MwAlgorithm algorithm = 0; algorithm < MW_ALGORITHMS; algorithm++) {
        for (guint i = 0; outlines[i]; i++) {
            const char *refusal = refusal_for(grid, algorithm, i > 0);
            /* Cutting takes longer than carving, so each algorithm gets a few of the smooth
             * outlines. */
            const char *smooth = (i + algorithm) % 4 == 0 ? "15x12" : NULL;
            for (EACH_WORD(size, mw_grid_type(grid)->is_free_form
                                     ? WORDS(smooth)
                                     : WORDS("auto edge=stepped", "15x12 edge=stepped", smooth))) {
                g_autofree char *settings = g_strdup_printf(
                    "grid=%s algorithm=%s size=%s seed=%u %s", mw_grid_choice(grid)->name,
                    mw_algorithm_choice(algorithm)->name, size, i, outlines[i]);
                if (refusal)
                    probe_refusal(settings, refusal);
                else
                    check_offer(settings, algorithm, i > 0);
            }
        }
    }
}

static void test_proportions_specks_and_bridges(void)
{
    g_autofree char *image = draw_image(0);
    for (EACH_WORD(grid, probe_wall_grids)) {
        g_autoptr(MwMaze) maze = probe_maze("grid=%s size=50x50 %s", grid, image);
        const MwRect bounds = mw_floor_bounds(maze);
        const MwPoint speck = {mw_rect_center(bounds).x, bounds.top + mw_rect_height(bounds) / 20};
        g_assert_cmpfloat_with_epsilon(mw_rect_width(bounds) / mw_rect_height(bounds), 2.5, 0.25);
        g_assert_false(mw_maze_covers(maze, speck));
        assert_perfect(maze);
    }
}

static void test_empty_outlines(void)
{
    g_autofree char *blank = draw_image(1);
    probe_refusal(blank, "empty");
    probe_refusal("'shape-text= '", "no visible");
    probe_refusal("shape=star size=1 edge=stepped", "larger");
    probe_refusal("shape=star shape-text=A", "cannot go together");
}

static void test_pattern_gives_the_ground(void)
{
    g_autoptr(MwMaze) pattern = probe_maze("grid=hex shape=heart");
    g_autoptr(MwDesign) design = fixture_settings("grid=weave size=5 algorithm=wilson");
    g_autoptr(MwMaze) maze = mw_make_maze(&design->recipe, pattern, NULL, NULL);
    g_autoptr(GError) error = NULL;
    assert_perfect(maze);
    for (MwCell cell = 0; cell < pattern->grid->slots; cell++)
        g_assert_true(mw_maze_is_floor(maze, cell) == mw_maze_is_floor(pattern, cell));

    g_autoptr(MwMaze) tiles = probe_maze("grid=tile algorithm=acyclic");
    g_assert_null(mw_make_maze(&design->recipe, tiles, NULL, &error));
    probe_message(error, "tile grid");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    for (guint grid = 0; grid < MW_GRID_KINDS; grid++) {
        g_autofree char *path = g_strconcat("/outlines/every/", mw_grid_choice(grid)->name, NULL);
        g_test_add_data_func(path, GUINT_TO_POINTER(grid), test_every_combination);
    }
    g_test_add_func("/outlines/proportions-specks-and-bridges",
                    test_proportions_specks_and_bridges);
    g_test_add_func("/outlines/empty", test_empty_outlines);
    g_test_add_func("/outlines/pattern-gives-the-ground", test_pattern_gives_the_ground);
    return g_test_run();
}
