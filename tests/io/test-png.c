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

/* Compares the part from `left` on with the same part as Cairo draws it in one piece. */
static int worst_difference(const MwDesign *design, int left)
{
    g_auto(Picture) written = picture_of_design(design, TRUE);
    g_autoptr(MwExport) export =
        mw_export_prepare(design, (MwExportOptions){MW_FORMAT_PNG, TRUE, 300}, NULL, NULL);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, written.width - left, written.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    MwCairoPainter painter = mw_cairo_painter(cr, (MwTransform){300 / 25.4, {-left, 0}});
    painter.pixels = TRUE;
    mw_sheet_layout_draw(export->sheet, &painter.painter);
    g_auto(Picture) whole = picture_of_surface(surface);
    int worst = 0;
    for (int y = 0; y < whole.height; y++) {
        for (int x = 0; x < whole.width; x++)
            worst = MAX(worst, abs(picture_at(whole, x, y) - picture_at(written, left + x, y)));
    }
    return worst;
}

static void assert_seamless(const MwDesign *design, int left)
{
    g_assert_cmpint(worst_difference(design, left), <, 100);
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

/* Their walls are smoothed more coarsely, but none may be missing or out of place. */
static void test_large_mazes_are_drawn_alike(void)
{
    static const char *const grids[] = {"grid=hex size=320", "grid=circle size=190"};
    for (guint i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_autoptr(MwDesign) design =
            fixture_design("%s cell-size=7px markers=none solution-color=gray", grids[i]);
        g_assert_cmpuint(design->maze->grid->cell_count, >, MW_LARGE_MAZE);
        g_assert_cmpint(worst_difference(design, 0), <, 170);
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
