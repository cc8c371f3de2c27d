/* Mazes in random outlines are perfect in their ink, and a disc a third of a cell wide gets
 * everywhere in them. MAZEWRIGHT_OUTLINES sets how many are tried on each grid. */
#include "picture.h"

#include "built-in-shapes.h"
#include "image/image.h"
#include "judge.h"
#include "maze/boundary.h"
#include "mesh/mesh.h"

#define CELL_PIXELS 22
#define IMAGE_SIDE 160
#define USUAL_COUNT 50

static double between(GRand *random, double least, double most)
{
    return g_rand_double_range(random, least, most);
}

static void add_point(cairo_t *cr, GRand *random, void (*add)(cairo_t *cr, double x, double y))
{
    const double x = between(random, 0.1, 0.9);
    add(cr, x, between(random, 0.1, 0.9));
}

/* Discs, spiky polygons and winding strokes of any width, of which some are cut out. */
static void draw_part(cairo_t *cr, GRand *random, gboolean cut_out)
{
    double at[6];
    for (guint i = 0; i < G_N_ELEMENTS(at); i++)
        at[i] = between(random, 0.1, 0.9);
    cairo_set_operator(cr, cut_out ? CAIRO_OPERATOR_CLEAR : CAIRO_OPERATOR_OVER);
    const int kind = g_rand_int_range(random, 0, 3);
    if (kind == 0) {
        cairo_arc(cr, at[0], at[1], between(random, 0.02, cut_out ? 0.12 : 0.3), 0, 2 * G_PI);
        cairo_fill(cr);
    } else if (kind == 1 && !cut_out) {
        for (int corners = g_rand_int_range(random, 3, 6); corners > 0; corners--)
            add_point(cr, random, cairo_line_to);
        cairo_fill(cr);
    } else {
        add_point(cr, random, cairo_move_to);
        cairo_curve_to(cr, at[0], at[1], at[2], at[3], at[4], at[5]);
        cairo_set_line_width(cr, between(random, 0.015, cut_out ? 0.05 : 0.15));
        cairo_stroke(cr);
    }
}

static char *draw_outline(GRand *random)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, IMAGE_SIDE, IMAGE_SIDE);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_scale(cr, IMAGE_SIDE, IMAGE_SIDE);
    cairo_arc(cr, 0.5, 0.5, 0.16, 0, 2 * G_PI);
    cairo_fill(cr);
    for (int parts = g_rand_int_range(random, 1, 7); parts > 0; parts--)
        draw_part(cr, random, parts <= 2 && g_rand_boolean(random));
    return mw_image_encode(surface);
}

static MwDesign *random_design(const char *grid, guint seed)
{
    static const char *const algorithms[] = {"backtracker", "kruskal", "prim", "wilson"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const int size = g_rand_int_range(random, 5, 25);
    g_autofree char *settings = g_strdup_printf(
        "grid=%s size=%d seed=%u algorithm=%s markers=none cell-size=%dpx", grid,
        g_str_equal(grid, "circle") ? size / 2 + 1 : size, seed, algorithms[seed % 4], CELL_PIXELS);
    MwDesign *design = fixture_settings(settings);
    g_autofree char *image = draw_outline(random);

    if (seed % 5)
        mw_set_text(&design->recipe.shape_image, image);
    else
        design->recipe.shape = (guint)g_rand_int_range(random, 1, 15);
    return fixture_make(design);
}

/* Returns a point of the maze that a disc of this radius has room at and cannot get to, if any. */
static gboolean find_pocket(const MwMaze *maze, Picture picture, MwTransform to_pixels,
                            double radius, MwPoint *pocket)
{
    g_auto(Picture) thick = picture_thickened(picture, radius);
    picture_flood(thick, 0, 0);
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        *pocket = mw_transform_point(to_pixels, mw_grid_center(maze->grid, cell));
        if (picture_at(thick, (int)pocket->x, (int)pocket->y) != PICTURE_FLOODED)
            return TRUE;
    }
    for (int y = 0; y < thick.height; y++) {
        for (int x = 0; x < thick.width; x++) {
            *pocket = (MwPoint){x + 0.5, y + 0.5};
            /* At a tip, rounding to pixels leaves specks. */
            if (picture_at(thick, x, y) == 255 && picture_flood(thick, x, y) > 8 &&
                mw_maze_covers(maze, mw_transform_back(to_pixels, *pocket)))
                return TRUE;
        }
    }
    return FALSE;
}

/* The middle of every passage, as a solution would be drawn along it, is clear of the ink. */
static gboolean solution_touches_walls(const MwDesign *design, Picture picture,
                                       MwTransform to_pixels, MwPoint *place)
{
    const MwMaze *maze = design->maze;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, cell)) {
            MwPoint points[MW_MAX_WAY_POINTS + 1] = {mw_grid_center(maze->grid, cell)};
            const guint count = mw_grid_points_through(maze->grid, mw_edge(cell, side), points + 1);
            for (guint step = 0; step < 20 * count; step++) {
                *place = mw_transform_point(
                    to_pixels,
                    mw_point_between(points[step / 20], points[step / 20 + 1], step % 20 / 20.0));
                if (picture_at(picture, (int)place->x, (int)place->y) < 128)
                    return TRUE;
            }
        }
    }
    return FALSE;
}

static void check_ink(const MwDesign *design, const char *name)
{
    g_autoptr(MwExport) export =
        mw_export_prepare(design, (MwExportOptions){MW_FORMAT_PNG, FALSE, 300}, NULL, NULL);
    const MwTransform to_pixels =
        mw_transform_chain((MwTransform){300 / 25.4}, export->sheet->placement);
    const double radius = CELL_PIXELS * design->maze->grid->type->clearance / 6 - 0.5;
    g_auto(Picture) picture = picture_of_design(design, FALSE);
    MwPoint pocket = {0, 0};
    const char *fault = solution_touches_walls(design, picture, to_pixels, &pocket)
                            ? "crossed by its solution"
                        : find_pocket(design->maze, picture, to_pixels, 0, &pocket)      ? "sealed"
                        : find_pocket(design->maze, picture, to_pixels, radius, &pocket) ? "pinched"
                        : picture_count_pieces(picture, TRUE) != 2 ? "not in two pieces of wall"
                                                                   : NULL;
    if (!fault)
        return;
    g_test_message("%s is %s at pixel %.0f,%.0f", name, fault, pocket.x, pocket.y);
    g_test_fail();
}

static void test_random_outlines(gconstpointer grid)
{
    const char *asked = g_getenv("MAZEWRIGHT_OUTLINES");
    for (guint seed = 1; seed <= (asked ? g_ascii_strtoull(asked, NULL, 10) : USUAL_COUNT);
         seed++) {
        g_autoptr(MwDesign) design = random_design(grid, seed);
        g_autofree char *name = g_strdup_printf("%s-%u", (const char *)grid, seed);
        g_assert_nonnull(design->maze->grid->mesh);
        assert_perfect(design->maze);
        check_ink(design, name);
    }
}

int main(int argc, char **argv)
{
    static const char *const grids[] = {"square", "hex",     "triangle",
                                        "circle", "organic", "contour"};
    fixture_init(&argc, &argv);
    g_test_set_nonfatal_assertions();
    for (guint i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_autofree char *path = g_strconcat("/true-outlines/", grids[i], NULL);
        g_test_add_data_func(path, grids[i], test_random_outlines);
    }
    return g_test_run();
}
