/* Sizes, margins and posters, measured in the PDF as a printer would get it. */
#include "picture.h"

#define PIXELS_PER_MM 5.0
#define TOLERANCE 0.45

static void write_settings(const char *settings)
{
    g_autoptr(MwDesign) design = fixture_design("%s", settings);
    g_autoptr(GError) error = NULL;
    write_pdf(design, &error);
    g_assert_no_error(error);
}

/* The distance, in mm, from each edge of the page to the ink. */
static MwRect margins_of(const char *settings)
{
    write_settings(settings);
    g_auto(Picture) picture = picture_of_pdf("maze.pdf", 1, 25.4 * PIXELS_PER_MM);
    const MwRect ink = picture_ink(picture);
    const MwExtent page = pdf_extent("maze.pdf");
    return (MwRect){ink.left / PIXELS_PER_MM, ink.top / PIXELS_PER_MM,
                    page.width - ink.right / PIXELS_PER_MM,
                    page.height - ink.bottom / PIXELS_PER_MM};
}

static void test_sizes(void)
{
    static const struct {
        const char *settings;
        MwExtent page;
        double side_margin;
    } cases[] = {
        {"", {210, 297}, 15},
        {"grid=circle size=9 margin=1in", {210, 297}, 25.4},
        {"grid=hex page=letter margin=20mm", {215.9, 279.4}, 20},
        {"grid=weave size=9 margin=20mm", {210, 297}, 20},
        {"size=9 entry=left exit=right markers=letters", {210, 297}, 15},
        {"size=60x10", {297, 210}, 15},
        {"size=60x10 orientation=portrait", {210, 297}, 15},
        {"size=30x10 page=180x120mm margin=5mm", {180, 120}, 5},
        {"size=10 cell-size=10mm wall-width=2mm", {210, 297}, 54},
        {"size=10 width=4in page=a5", {148, 210}, 23.2},
        {"size=10x5 cell-size=5mm wall-width=1mm margin=3mm page=fit markers=none", {57, 32}, 3},
        {"page=kdp-6x9 margin=1mm", {152.4, 228.6}, 9.525},
    };
    fixture_enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].settings);
        const MwRect margins = margins_of(cases[i].settings);
        const MwExtent page = pdf_extent("maze.pdf");
        g_assert_cmpfloat_with_epsilon(page.width, cases[i].page.width, 0.01);
        g_assert_cmpfloat_with_epsilon(page.height, cases[i].page.height, 0.01);
        g_assert_cmpfloat_with_epsilon(margins.left, cases[i].side_margin, TOLERANCE);
        g_assert_cmpfloat_with_epsilon(margins.right, cases[i].side_margin, TOLERANCE);
        g_assert_cmpfloat_with_epsilon(margins.top, margins.bottom, TOLERANCE);
    }
}

static void test_texts_keep_the_margin(void)
{
    fixture_enter_scratch();
    const MwRect margins =
        margins_of("size=10x30 page=a5 margin=10mm entry-label=Start exit-label=Finish "
                   "'title=Ελληνικά and русский in a title that has to wrap' 'caption=Name: ____'");
    g_assert_cmpfloat(MIN(MIN(margins.left, margins.right), MIN(margins.top, margins.bottom)), >,
                      10 - TOLERANCE);
    g_free(fixture_output("pdftotext maze.pdf - | grep 'Ελληνικά and русский'"));
    write_settings("");
    g_autofree char *text = fixture_output("pdftotext maze.pdf - | tr -d '[:space:]'");
    g_assert_cmpstr(text, ==, "");
}

static void test_dense_maze_gets_its_own_page(void)
{
    fixture_enter_scratch();
    write_settings("size=200");
    g_assert_cmpuint(pdf_page_count("maze.pdf"), ==, 1);
    g_assert_cmpfloat(pdf_extent("maze.pdf").width, >, 200 * 1.7);
    write_settings("size=5000x3");
    const MwExtent page = pdf_extent("maze.pdf");
    g_assert_cmpfloat(page.width, <=, 5080);
    g_assert_cmpfloat(page.width * pdf_page_count("maze.pdf"), >, 5000 * 1.7);
}

static void test_suggested_size_fits(void)
{
    static const char *const cases[] = {
        "size=200 page=a5",
        "size=300x20 page=a6",
        "grid=hex size=150 page=a4",
        "grid=triangle size=200x90 page=a5",
        "grid=circle size=70 page=letter",
        "grid=weave size=90 page=kdp-5x8",
        "size=100 page=a5 walls=blocks",
        "size=30 page=a4 wall-width=9mm",
        "size=90 page=a6 title=Title entry-label=Start exit-label=Finish entry=left exit=right",
        "shape=heart size=140 page=a5",
        "size=20 page=30x30mm"};
    fixture_enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i]);
        g_autoptr(MwDesign) design = fixture_design("%s", cases[i]);
        g_autoptr(GError) error = NULL;
        g_assert_false(write_pdf(design, &error));
        g_auto(GStrv) parts = g_regex_split_simple("about (\\S+) would fit", error->message, 0, 0);
        g_assert_cmpuint(g_strv_length(parts), ==, 3);
        g_assert_cmpuint(g_ascii_strtoull(parts[1], NULL, 10), >, 5);
        g_autofree char *smaller = g_strdup_printf("%s size=%s", cases[i], parts[1]);
        write_settings(smaller);
    }
}

/* The paper is 120 mm square, with a border of 12 mm, and the sheets overlap by 10 mm. */
static void assert_joined(guint first_page, guint second_page, MwPosition way)
{
    const int border = 12 * (int)PIXELS_PER_MM + 2;
    const int advance = 86 * (int)PIXELS_PER_MM;
    g_auto(Picture) first = picture_of_pdf("maze.pdf", first_page, 25.4 * PIXELS_PER_MM);
    g_auto(Picture) second = picture_of_pdf("maze.pdf", second_page, 25.4 * PIXELS_PER_MM);
    guint dark = 0;
    guint different = 0;
    for (int y = border; y < first.height - border - way.row * advance; y++) {
        for (int x = border; x < first.width - border - way.column * advance; x++) {
            dark += picture_at(second, x, y) < 128;
            different += abs(picture_at(second, x, y) - picture_at(first, x + way.column * advance,
                                                                   y + way.row * advance)) > 128;
        }
    }
    g_assert_cmpuint(dark, >, 500);
    g_assert_cmpuint(different, <, dark / 50);
}

static void test_poster_joins(void)
{
    fixture_enter_scratch();
    write_settings("grid=circle size=10 poster=true page=120x120mm");
    g_assert_cmpuint(pdf_page_count("maze.pdf"), ==, 4);
    assert_joined(1, 2, (MwPosition){1, 0});
    assert_joined(3, 4, (MwPosition){1, 0});
    assert_joined(1, 3, (MwPosition){0, 1});
    write_settings("size=50x20 cell-size=5.03mm margin=0 markers=none poster=true page=120x120mm");
    g_assert_cmpuint(pdf_page_count("maze.pdf"), ==, 6);
    assert_joined(5, 6, (MwPosition){1, 0});
    assert_joined(2, 5, (MwPosition){0, 1});
}

static void test_hard_margins(void)
{
    const MwExtent a4 = {210, 297};
    const char *const margins[] = {"auto", "0mm"};
    for (guint i = 0; i < G_N_ELEMENTS(margins); i++) {
        g_autoptr(MwDesign) design = fixture_design("page=a4 margin=%s", margins[i]);
        g_autoptr(MwSheetLayout) sheet =
            mw_sheet_layout_new(design, NULL, MW_MEDIUM_PAPER, 300, NULL);
        const MwTransform placed = mw_page_source_place(&sheet->pages, a4, 6);
        const MwRect ink =
            mw_transform_rect(mw_transform_chain(placed, sheet->placement), sheet->scene.ink);
        g_assert_cmpfloat_with_epsilon(ink.left, i ? 6 : 15, 1e-6);
        g_assert_cmpfloat_with_epsilon(ink.right, i ? 204 : 195, 1e-6);
    }
}

/* Such a PDF is not written by Cairo. */
static void test_large_maze(void)
{
    fixture_enter_scratch();
    g_autoptr(MwDesign) design =
        fixture_design("size=320 page=fit cell-size=24px wall-width=6px margin=6px markers=none");
    g_assert_cmpuint(design->maze->grid->cell_count, >, MW_LARGE_MAZE);
    g_assert_true(write_pdf(design, NULL));
    g_free(fixture_output("qpdf --check maze.pdf"));
    g_auto(Picture) page = picture_of_pdf("maze.pdf", 1, 100);
    const MwMaze *maze = design->maze;
    for (int row = 0; row < 320; row++) {
        for (int column = 0; column < 319; column++) {
            const gboolean open = mw_maze_is_open(
                maze, mw_edge(mw_grid_cell(maze->grid, (MwPosition){column, row}), MW_EAST));
            g_assert_cmpint(picture_at(page, 8 * column + 11, 8 * row + 7) > 128, ==, open);
        }
    }
    write_settings("grid=hex size=320 poster=true page=a0 cell-size=4mm title=Large");
    g_free(fixture_output("qpdf --check maze.pdf"));
    g_assert_cmpuint(pdf_page_count("maze.pdf"), >, 1);
}

static void assert_looks_like_png(const char *settings)
{
    g_autoptr(MwDesign) design = fixture_design("%s", settings);
    g_assert_true(write_pdf(design, NULL));
    g_free(fixture_output("qpdf --check maze.pdf"));
    g_autofree char *fonts = fixture_output("pdffonts maze.pdf | tail -n +3");
    g_assert_cmpstr(fonts, ==, "");
    g_auto(Picture) page = picture_of_pdf("maze.pdf", 1, 300);
    g_auto(Picture) png = picture_of_design(design, FALSE);
    const MwRect ink = picture_ink(png);
    /* The title fills the first rows of ink. An image that is missing or upside down differs. */
    guint inked = 0;
    guint different = 0;
    for (int y = (int)ink.top; y < (int)ink.top + 80; y++) {
        for (int x = 0; x < MIN(png.width, page.width); x++) {
            inked += picture_at(png, x, y) < 230;
            different += abs(picture_at(png, x, y) - picture_at(page, x, y)) > 80;
        }
    }
    g_assert_cmpuint(inked, >, 1000);
    g_assert_cmpuint(different, <, inked / 8);
}

/* The fast writer, which embeds no fonts, draws emoji too, and stores a repeated one once. */
static void test_large_maze_with_emoji(void)
{
    fixture_enter_scratch();
    assert_looks_like_png("size=320 page=fit cell-size=6px title=🐢A🍎B🐢");
    g_autofree char *images = fixture_output(
        "pdfimages -list maze.pdf | awk '$3 == \"image\" {print $11}' | sort -u | wc -l");
    g_assert_cmpint((int)g_ascii_strtoll(images, NULL, 10), ==, 2);
}

/* A page is turned for 1.5 times the area, which takes a maze about 1.225 times as wide as high. */
static void test_turning(void)
{
    static const struct {
        const char *settings;
        gboolean turned;
    } cases[] = {
        {"size=60x50", FALSE},
        {"size=62x50", TRUE},
        {"size=40x10 cell-size=4mm", FALSE},
        {"size=50x45 cell-size=3.8mm", TRUE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MwDesign) design = fixture_design("page=a4 markers=none %s", cases[i].settings);
        g_autoptr(MwSheetLayout) sheet =
            mw_sheet_layout_new(design, NULL, MW_MEDIUM_PAPER, 300, NULL);
        g_assert_cmpint(sheet->extent.width > sheet->extent.height, ==, cases[i].turned);
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/pages/sizes", test_sizes);
    g_test_add_func("/pages/texts-keep-the-margin", test_texts_keep_the_margin);
    g_test_add_func("/pages/dense-maze-gets-its-own-page", test_dense_maze_gets_its_own_page);
    g_test_add_func("/pages/suggested-size-fits", test_suggested_size_fits);
    g_test_add_func("/pages/poster-joins", test_poster_joins);
    g_test_add_func("/pages/hard-margins", test_hard_margins);
    g_test_add_func("/pages/large-maze", test_large_maze);
    g_test_add_func("/pages/large-maze-with-emoji", test_large_maze_with_emoji);
    g_test_add_func("/pages/turning", test_turning);
    return g_test_run();
}
