/* PNG: true sizes, the smallest depth, and no trace of the bands that it is drawn in. */
#include "../render/picture.h"

static void test_sizes(void)
{
    static const struct {
        const char *settings;
        int width, height, margin;
    } cases[] = {
        {"size=10x5 cell-size=10px wall-width=2px margin=7px", 116, 66, 7},
        {"size=10x5 cell-size=9px wall-width=3px margin=0", 93, 48, 0},
        {"size=10x5 cell-size=2px wall-width=1px margin=0", 21, 11, 0},
        {"size=10x5 cell-size=0.1in wall-width=1.44pt margin=2.54mm", 366, 216, 30},
        {"size=10 width=500px", 500, 500, 0},
        {"size=10 page=2x2in margin=0.5in", 600, 600, 150},
        {"grid=tile algorithm=dungeon size=21x11 cell-size=1px margin=0", 21, 11, 0},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].settings);
        g_autoptr(MwDesign) design = fixture_design("markers=none %s", cases[i].settings);
        g_auto(Picture) picture = picture_of_design(design, TRUE);
        const MwRect ink = picture_ink(picture);
        const double margins[] = {ink.left, ink.top, picture.width - ink.right,
                                  picture.height - ink.bottom};
        g_assert_cmpint(picture.width, ==, cases[i].width);
        g_assert_cmpint(picture.height, ==, cases[i].height);
        for (guint side = 0; side < G_N_ELEMENTS(margins); side++)
            g_assert_cmpfloat(margins[side], ==, cases[i].margin);
    }
}

static void test_walls_are_even(void)
{
    g_autoptr(MwDesign) design =
        fixture_design("size=30 markers=none cell-size=11px wall-width=3px margin=0");
    g_auto(Picture) picture = picture_of_design(design, FALSE);
    for (int y = 7; y < picture.height; y += 11) {
        for (int x = 0; x < picture.width; x++)
            g_assert_cmpuint(picture_at(picture, x, y), ==,
                             x % 11 < 3 ? picture_at(picture, x - x % 11, y) : 255);
    }
}

static void test_header(void)
{
    enum {
        GRAY = 0,
        RGB = 2,
        PALETTE = 3,
        RGBA = 6
    };
    static const struct {
        const char *settings;
        gboolean solution;
        guint8 depth, type;
        gboolean clear;
    } cases[] = {
        {"", FALSE, 1, PALETTE},      {"background=none", FALSE, 1, PALETTE, TRUE},
        {"", TRUE, 2, PALETTE},       {"floor-color=pink center-lines=true", TRUE, 4, PALETTE},
        {"grid=hex", FALSE, 8, GRAY}, {"title=Words", FALSE, 8, GRAY},
        {"grid=hex", TRUE, 8, RGB},   {"grid=circle background=none", FALSE, 8, RGBA},
    };
    /* 300 dpi is 11811 pixels to the metre. */
    static const char resolution[] = "pHYs\0\0\x2e\x23\0\0\x2e\x23\1";
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MwDesign) design = fixture_design("size=4 %s", cases[i].settings);
        g_autoptr(GBytes) png = fixture_export(design, MW_FORMAT_PNG, cases[i].solution);
        gsize length = 0;
        const guint8 *bytes = g_bytes_get_data(png, &length);
        g_assert_cmpuint(bytes[24], ==, cases[i].depth);
        g_assert_cmpuint(bytes[25], ==, cases[i].type);
        g_assert_nonnull(memmem(bytes, length, resolution, sizeof resolution - 1));
        g_assert_cmpint(memmem(bytes, length, "tRNS", 4) != NULL, ==, cases[i].clear);
    }
}

typedef struct {
    int pixel;    /* the largest difference of one pixel, from 0 to 255 */
    double block; /* the largest difference in the mean of a block of 4 × 4 pixels */
    double mean;  /* the difference in the mean of all pixels */
} Difference;

static Difference compare_pictures(Picture whole, Picture written, int left)
{
    Difference worst = {0};
    for (int top = 0; top < whole.height; top += 4) {
        for (int start = 0; start < whole.width; start += 4) {
            double sum = 0;
            for (int y = top; y < MIN(top + 4, whole.height); y++) {
                for (int x = start; x < MIN(start + 4, whole.width); x++) {
                    const int error = picture_at(whole, x, y) - picture_at(written, left + x, y);
                    worst.pixel = MAX(worst.pixel, abs(error));
                    sum += error;
                }
            }
            worst.block = MAX(worst.block, fabs(sum) / 16);
            worst.mean += sum / whole.width / whole.height;
        }
    }
    worst.mean = fabs(worst.mean);
    g_test_message("pixel %d, block %.1f, mean %.2f", worst.pixel, worst.block, worst.mean);
    return worst;
}

/* Returns the part from `left` on, as Cairo draws it in one piece. */
static Picture draw_with_cairo(const MwDesign *design, gboolean solution, Picture written, int left)
{
    g_autoptr(MwExport) export =
        mw_export_prepare(design, (MwExportOptions){MW_FORMAT_PNG, solution, 300}, NULL, NULL);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, written.width - left, written.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    MwCairoPainter painter = mw_cairo_painter(cr, (MwTransform){300 / 25.4, {-left, 0}});
    painter.pixels = TRUE;
    mw_sheet_layout_draw(export->sheet, &painter.painter);
    return picture_of_surface(surface);
}

static void assert_seamless(const MwDesign *design, int left)
{
    g_auto(Picture) written = picture_of_design(design, TRUE);
    g_auto(Picture) whole = draw_with_cairo(design, TRUE, written, left);
    const Difference difference = compare_pictures(whole, written, left);
    g_assert_cmpint(difference.pixel, <, 100);
    g_assert_cmpfloat(difference.block, <, 16);
}

static void test_no_seams(void)
{
    static const char *const looks[] = {"",
                                        "floor-color=pink",
                                        "grid=hex floor-color=gray solution-style=smooth",
                                        "grid=triangle walls=corridors floor-color=gray",
                                        "grid=weave corners=round",
                                        "grid=tile algorithm=acyclic",
                                        "solution-style=shaded walls=blocks",
                                        "center-lines=true"};
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_test_message("%s", looks[i]);
        g_autoptr(MwDesign) tall =
            fixture_design("size=7x90 cell-size=23px markers=none %s", looks[i]);
        assert_seamless(tall, 0);
        g_autoptr(MwDesign) wide =
            fixture_design("size=900x3 width=16800px markers=none %s", looks[i]);
        assert_seamless(wide, 16000);
    }
    g_autoptr(MwDesign) round =
        fixture_design("grid=circle size=20 cell-size=30px title=Rings floor-color=pink");
    assert_seamless(round, 0);
}

static void toggle_middle_wall(MwMaze *maze)
{
    const MwCell cell = mw_grid_cell(maze->grid, (MwPosition){100, 100});
    mw_maze_set_open(maze, mw_edge(cell, 1), !mw_maze_is_open(maze, mw_edge(cell, 1)));
}

/* The fast painter antialiases more coarsely than Cairo, so single pixels differ, but the ink in a
 * small block must agree. The same measure must notice one wrong wall among 100,000 cells. */
static void test_large_mazes_are_drawn_alike(void)
{
    static const char *const grids[] = {"grid=hex size=320", "grid=circle size=190"};
    const double most_in_a_block = 24;
    for (guint i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_autoptr(MwDesign) design =
            fixture_design("%s cell-size=7px markers=none solution-color=gray", grids[i]);
        g_assert_cmpuint(design->maze->grid->cell_count, >, MW_LARGE_MAZE);
        g_auto(Picture) written = picture_of_design(design, TRUE);
        g_auto(Picture) whole = draw_with_cairo(design, TRUE, written, 0);
        const Difference difference = compare_pictures(whole, written, 0);
        g_assert_cmpfloat(difference.block, <, most_in_a_block);
        g_assert_cmpfloat(difference.mean, <, 2);

        g_assert_true(mw_maze_make_writable(&design->maze, NULL));
        toggle_middle_wall(design->maze);
        g_auto(Picture) changed = picture_of_design(design, FALSE);
        toggle_middle_wall(design->maze);
        g_auto(Picture) unsolved = draw_with_cairo(design, FALSE, written, 0);
        g_assert_cmpfloat(compare_pictures(unsolved, changed, 0).block, >, most_in_a_block);
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/png/sizes", test_sizes);
    g_test_add_func("/png/walls-are-even", test_walls_are_even);
    g_test_add_func("/png/header", test_header);
    g_test_add_func("/png/no-seams", test_no_seams);
    g_test_add_func("/png/large-mazes-are-drawn-alike", test_large_mazes_are_drawn_alike);
    return g_test_run();
}
