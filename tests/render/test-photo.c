/* A photo maze shows its photograph, and holds no copy of it. Art under a maze shows its image. */
#include "picture.h"

#include "judge.h"
#include "reshape.h"

#define SIDE 240
#define BLOCKS 12

static double darkness_at(double x, double y)
{
    return 0.5 + 0.12 * sin(9 * x) * cos(7 * y) + 0.1 * cos(14 * hypot(x - 0.4, y - 0.6));
}

/* Its contrast is low, so that it must be stretched. */
static char *draw_photo(void)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    guint32 *pixel = (void *)cairo_image_surface_get_data(surface);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++)
            *pixel++ =
                0xFF000000U |
                0x010101U * (guint32)(255 * (1 - darkness_at((x + 0.5) / SIDE, (y + 0.5) / SIDE)));
    }
    cairo_surface_mark_dirty(surface);
    return mw_image_encode(surface);
}

/* Gives the mean darkness of the picture and of the photograph in one block. */
static void measure_block(Picture picture, int column, int row, double means[2])
{
    const int width = picture.width / BLOCKS;
    const int height = picture.height / BLOCKS;
    means[0] = means[1] = 0;
    for (int y = row * height; y < (row + 1) * height; y++) {
        for (int x = column * width; x < (column + 1) * width; x++) {
            means[0] += (1 - picture_at(picture, x, y) / 255.0) / (width * height);
            means[1] += darkness_at((x + 0.5) / picture.width, (y + 0.5) / picture.height) /
                        (width * height);
        }
    }
}

static void check_likeness(Picture picture)
{
    const int count = (BLOCKS - 2) * (BLOCKS - 2);
    double sums[2] = {0};
    double squares[2] = {0};
    double products = 0;
    for (int i = 0; i < count; i++) {
        double means[2];
        measure_block(picture, 1 + i % (BLOCKS - 2), 1 + i / (BLOCKS - 2), means);
        for (guint k = 0; k < 2; k++) {
            sums[k] += means[k];
            squares[k] += means[k] * means[k];
        }
        products += means[0] * means[1];
    }
    const double spreads[] = {sqrt(count * squares[0] - sums[0] * sums[0]),
                              sqrt(count * squares[1] - sums[1] * sums[1])};
    g_assert_cmpfloat((count * products - sums[0] * sums[1]) / (spreads[0] * spreads[1]), >, 0.95);
    g_assert_cmpfloat(spreads[0] / count, >, 0.05);
}

static void test_likeness_with_open_passages(void)
{
    static const char *const grids[] = {"square size=60", "hex size=60", "triangle size=44",
                                        "organic size=90", "contour size=60"};
    g_autofree char *photo = draw_photo();
    for (guint i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_autoptr(MwDesign) design = fixture_design(
            "grid=%s photo=%s markers=none margin=2px cell-size=22px", grids[i], photo);
        g_auto(Picture) picture = picture_of_design(design, FALSE);
        g_auto(Picture) thick = picture_thickened(picture, 1);
        g_test_message("%s", grids[i]);
        assert_perfect(design->maze);
        check_likeness(picture);
        g_assert_cmpuint(picture_count_pieces(thick, FALSE), ==, 1);
    }
}

static void test_organic_cells_follow_the_tone(void)
{
    g_autofree char *photo = draw_photo();
    g_autoptr(MwDesign) design = fixture_design("grid=organic size=100 photo=%s", photo);
    double darkness = 0;
    double even = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, design->maze) {
        const MwPoint center = mw_grid_center(design->maze->grid, cell);
        darkness += darkness_at(center.x / 100, center.y / 100) / design->maze->grid->cell_count;
    }
    for (int i = 0; i < 100; i++) {
        for (int k = 0; k < 100; k++)
            even += darkness_at((i + 0.5) / 100, (k + 0.5) / 100) / 1e4;
    }
    g_assert_cmpfloat(darkness, >, even + 0.015);
}

static void test_no_copy_in_any_export(void)
{
    g_autofree char *photo = draw_photo();
    g_autoptr(MwDesign) design = fixture_design("size=20 photo=%s", photo);
    for (MwFormat format = 0; format < MW_FORMATS; format++) {
        if (format == MW_FORMAT_MZW || format == MW_FORMAT_TMX)
            continue;
        g_autoptr(GBytes) bytes = fixture_export(design, format, FALSE);
        gsize size = 0;
        const char *data = g_bytes_get_data(bytes, &size);
        g_assert_null(memmem(data, size, "iVBOR", 5));
        g_assert_null(memmem(data, size, "/Subtype /Image", 15));
    }
}

static void test_art_lies_under_the_maze(void)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_arc(cr, 120, 120, 100, 0, 2 * G_PI);
    cairo_clip(cr);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, 120, SIDE);
    cairo_fill(cr);
    g_autofree char *image = mw_image_encode(surface);
    g_autoptr(MwDesign) design = fixture_design(
        "size=10 shape-image=%s shape-art=40 markers=none margin=0mm cell-size=40px", image);
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        g_auto(Picture) picture = picture_of_design(design, FALSE);
        g_assert_cmpint(picture_at(picture, mirrored ? 305 : 105, 225), ==, 255);
        g_assert_cmpint(ABS(picture_at(picture, mirrored ? 105 : 305, 225) - 153), <, 3);
        const MwPoint exit =
            mw_grid_side_middle(design->maze->grid, mw_maze_end_gap(design->maze, MW_EXIT));
        g_assert_cmpint(picture_at(picture, (int)(40 * exit.x + 5), (int)(40 * exit.y)), ==, 255);
        g_assert_true(mw_design_turn(design, MW_TURN_MIRROR, &(MwLosses){0}, NULL, NULL));
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/photo/likeness-with-open-passages", test_likeness_with_open_passages);
    g_test_add_func("/photo/organic-cells-follow-the-tone", test_organic_cells_follow_the_tone);
    g_test_add_func("/photo/no-copy-in-any-export", test_no_copy_in_any_export);
    g_test_add_func("/photo/art-lies-under-the-maze", test_art_lies_under_the_maze);
    return g_test_run();
}
