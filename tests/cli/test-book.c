/* Books, measured in the PDF as a print-on-demand service would. */
#include "../render/picture.h"
#include "expect.h"

#define BOOK "mazewright-cli book --seed 1 -o book.pdf "
#define DPI 48

/* The smallest number in the book's drawing commands that comes before this pattern. */
static double smallest_before(const char *pattern)
{
    g_autofree char *number = fixture_output(
        "LC_ALL=C grep -aoP '(?<!\\S)[0-9.]+(?=%s$)' plain.pdf | sort -g | sed -n 1p", pattern);
    return g_ascii_strtod(number, NULL);
}

static void assert_kdp_rules(void)
{
    expect_output(
        "qpdf --check book.pdf >/dev/null; qpdf --qdf book.pdf plain.pdf; "
        "pdffonts book.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u; "
        "! grep -aE '/(SMask|Annots|Outlines|Metadata|Encrypt|Title|Author|Creator)|/(ca|CA) "
        "0|/CreationDate \\(.+\\)' plain.pdf",
        "yes\n");
    g_assert_cmpfloat(smallest_before(" w") * 25.4 / 72, >, 0.2999);
    g_assert_cmpfloat(smallest_before(" 0 0 \\S+ \\S+ \\S+ Tm"), >=, 7);
}

/* In inches. With `snug`, the ink must also reach the side margins. */
static void assert_margins(guint page, double inside, double outside, gboolean snug)
{
    g_auto(Picture) picture = picture_of_pdf("book.pdf", page, DPI);
    const MwRect ink = picture_ink(picture);
    const double spare[] = {ink.left - DPI * (page % 2 ? inside : outside),
                            picture.width - ink.right - DPI * (page % 2 ? outside : inside),
                            ink.top - DPI * outside, picture.height - ink.bottom - DPI * outside};
    for (guint side = 0; side < G_N_ELEMENTS(spare); side++) {
        g_assert_cmpfloat(spare[side], >=, 0);
        if (snug && side < 2)
            g_assert_cmpfloat(spare[side], <=, 2);
    }
}

static void test_book_for_sale(void)
{
    fixture_enter_scratch();
    expect_output(BOOK "--count 100 --size 10x10..40x40 --grid square,hex,circle --difficulty "
                       "easy..expert --page kdp-8.5x11 --answers-per-page 6 --title Mazes",
                  "");
    assert_kdp_rules();
    g_assert_cmpuint(pdf_page_count("book.pdf"), ==, 2 + 100 + 17);
    g_assert_cmpfloat_with_epsilon(pdf_extent("book.pdf").width, 215.9, 0.01);
    static const guint pages[] = {1, 2, 3, 4, 5, 101, 102, 103, 118, 119};
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++)
        assert_margins(pages[i], 0.375, 0.25, FALSE);
    expect_output(
        "pdftotext book.pdf - | grep -oE 'Maze [0-9]+' | sort | uniq -c | grep -c ' 2 Maze'",
        "100\n");
}

static void test_margins_follow_the_page_count(void)
{
    static const struct {
        guint pages;
        double inside;
    } cases[] = {{24, 0.375}, {150, 0.375}, {151, 0.5}, {301, 0.625}, {501, 0.75}, {828, 0.875}};
    fixture_enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_free(fixture_output(BOOK
                              "--page kdp-6x9 --margin 0 --size 6 --answers-per-page 0 --count %u",
                              cases[i].pages));
        assert_margins(1, cases[i].inside, 0.25, TRUE);
        assert_margins(2, cases[i].inside, 0.25, TRUE);
    }
}

static void test_small_print_keeps_the_rules(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE
                  "--size 1 --background none -o clear.png; " BOOK
                  "--page kdp-5x8 --count 44 --per-page 2 --answers-per-page 12 --size 14 --preset "
                  "plotter --entry-label Go --exit-image clear.png --title 'Mice 🐭' --margin 0",
                  "");
    assert_kdp_rules();
    assert_margins(25, 0.375, 0.25, FALSE);
    expect_output(BOOK "--page kdp-5x8 --count 24 --exit center --exit-label Home", "");
    assert_kdp_rules();
}

static void test_pictures_are_stored_once(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--size 1 -o exit.png; " BOOK
                           "--page kdp-6x9 --count 30 --size 20 --answers-per-page 0 --entry-label "
                           "🐭 --exit-image exit.png; grep -ac '/Subtype /Image' book.pdf",
                  "2\n");
}

static void test_no_maze_twice(void)
{
    fixture_enter_scratch();
    expect_output(BOOK "--count 60 --size 3 --algorithm wilson -o 'm{n}.txt'; cksum m*.txt | cut "
                       "-d' ' -f1 | sort -u | wc -l",
                  "60\n");
}

static void test_range_and_mix(void)
{
    fixture_enter_scratch();
    expect_output(BOOK "--count 3 --size 5x7..9x11 --grid square,hex -o '{n}.json'; head -qn1 "
                       "?.json | cut -d, -f1-3 | tr -d '\"{'",
                  "grid: square, columns: 5, rows: 7\ngrid: hex, columns: 7, rows: 9\ngrid: "
                  "square, columns: 9, rows: 11\n");
}

static void test_own_mazes_and_front_matter(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--grid hex --title Bees -o own.mzw; " BOOK
                           "own.mzw --count 5 --per-page 4 --answers-per-page 9 --title Puzzles "
                           "--caption Five --intro $'Rules\\n\\nNo peeking.'; "
                           "pdftotext -l 2 book.pdf - | tr -d '\\f' | xargs; pdftotext book.pdf - "
                           "| grep -o '· Bees' | wc -l",
                  "Puzzles Five Rules No peeking.\n2\n");
    g_assert_cmpuint(pdf_page_count("book.pdf"), ==, 2 + 2 + 1);
    expect_output(BOOK "own.mzw own.mzw 2>&1",
                  "mazewright-cli: Maze 2 has the same walls as maze 1\n");
}

static void test_pale_walls_leave_text_visible(void)
{
    fixture_enter_scratch();
    expect_output(BOOK "--count 1 --preset blueprint --intro Welcome", "");
    g_auto(Picture) intro = picture_of_pdf("book.pdf", 1, DPI);
    g_assert_cmpfloat(mw_rect_width(picture_ink(intro)), >, 0);
}

static void test_refusals(void)
{
    fixture_enter_scratch();
    expect_refusal(BOOK "--page kdp-6x9 --count 23 --answers-per-page 0", 1, "add mazes");
    expect_refusal(BOOK "--page kdp-6x9 --count 829 --answers-per-page 0", 1, "fewer mazes");
    expect_refusal(BOOK "--size 10..200", 1, "would fit");
    expect_refusal(BOOK "--size 80 --answers-per-page 36", 1, "fewer answers");
    expect_refusal(BOOK "--size 2 --count 9", 1, "too few");
    expect_refusal(BOOK "--count 0", 2, "--count");
    expect_refusal(BOOK "--grid square,oval", 2, "“oval”");
    expect_refusal(BOOK "--grid hex --algorithm dungeon", 2, "dungeon");
    expect_refusal(BOOK "--poster", 2, "--poster");
    expect_refusal("mazewright-cli book -o book.svg", 2, "{n}");
    expect_output("ls -A", "");
}

static void test_a_saved_book_prints_the_same(void)
{
    fixture_enter_scratch();
    expect_output(BOOK "--count 5 --age 5..8 --themes --grid square,organic --page-style playful "
                       "--title T --contents --certificate --name-line -o b.mzb -o 'a{n}.json'; "
                       "mazewright-cli book b.mzb -o again.pdf -o 'b{n}.json'; cmp book.pdf "
                       "again.pdf; cmp a5.json b5.json",
                  "");
    expect_refusal("mazewright-cli book b.mzb --size 9 -o x.pdf", 2, "as it is");
    expect_refusal("mazewright-cli book b.mzb -o b.mzb", 2, "also read");
    expect_refusal("mazewright-cli info b.mzb", 1, "whole book");
    expect_refusal("head -c 900 b.mzb > cut.mzb; mazewright-cli book cut.mzb -o x.pdf", 1,
                   "cut short");
}

static void test_endpoints_vary_unless_given(void)
{
    fixture_enter_scratch();
    expect_output(
        "mazewright-cli book --seed 1 --count 7 --size 8 -o 'v{n}.mzw'; for f in v?.mzw; do sed -n "
        "'/^.Maze.$/,$p' $f | grep -E '^e(ntry|xit)' | xargs; done | sort -u | wc -l",
        "7\n");
    expect_output("mazewright-cli book --seed 1 --count 7 --size 8 --entry auto --exit auto -o "
                  "'b{n}.txt'; " GENERATE
                  "--count 7 --size 8 -o 'g{n}.txt'; cat b?.txt | cmp - <(cat g?.txt)",
                  "");
}

static void test_avoid(void)
{
    fixture_enter_scratch();
    expect_output("small='--seed 1 --count 40 --size 3 --algorithm wilson --entry auto'; "
                  "mazewright-cli book $small -o 1.mzb -o 'a{n}.txt'; mazewright-cli book $small "
                  "--avoid 1.mzb -o 'b{n}.txt'; cksum *.txt | cut -d' ' -f1 | sort -u | wc -l",
                  "80\n");
}

static void test_designed_pages_keep_the_rules(void)
{
    static const char *const styles[] = {"playful", "classic", "ruled"};
    fixture_enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(styles); i++) {
        g_free(fixture_output(
            BOOK "--page kdp-5x8 --margin 0 --count 16 --per-page 2 --size 7 --difficulty "
                 "easy..hard --themes --name-line --single-sided --title T --section-title S "
                 "--belongs-to --contents --certificate --page-style %s",
            styles[i]));
        assert_kdp_rules();
        for (guint page = 1; page <= 7; page += 2)
            assert_margins(page, 0.375, 0.25, page == 7);
    }
}

static void test_cover_and_bleed(void)
{
    fixture_enter_scratch();
    expect_output(BOOK
                  "--page kdp-6x9 --count 49 --size 6 --single-sided --bleed --answers-per-page 0 "
                  "--title Spine --paper cream --cover c.pdf; pdftotext c.pdf - | grep -c Spine",
                  "3\n");
    g_assert_cmpuint(pdf_page_count("book.pdf"), ==, 100);
    g_assert_cmpfloat_with_epsilon(pdf_extent("book.pdf").width / 25.4, 6.125, 0.001);
    g_assert_cmpfloat_with_epsilon(pdf_extent("book.pdf").height / 25.4, 9.25, 0.001);
    g_assert_cmpfloat_with_epsilon(pdf_extent("c.pdf").width / 25.4, 12.25 + 100 * 0.0025, 0.001);
    expect_output("mv c.pdf book.pdf", "");
    assert_kdp_rules();
    expect_refusal(BOOK "--page kdp-6x9 --count 800 --answers-per-page 0 --paper cream", 1, "776");
    expect_output(GENERATE "--size 2 -o small.png; " BOOK
                           "--count 1 --cover c.pdf --cover-image small.png 2>&1 | grep -c dpi",
                  "1\n");
}

static void test_a_wide_maze_is_turned(void)
{
    fixture_enter_scratch();
    expect_output(BOOK "--count 1 --size 40x10 --page a4 --answers-per-page 0", "");
    g_auto(Picture) page = picture_of_pdf("book.pdf", 1, DPI);
    g_assert_cmpfloat(picture_ink(page).top, <, 0.7 * DPI);
    g_assert_cmpfloat(mw_rect_width(picture_ink(page)), <, 7 * DPI);
}

static void test_captions_and_cards(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--caption Underneath -o own.mzw; " BOOK
                           "own.mzw; pdftotext book.pdf - | grep -c Underneath",
                  "1\n");
    expect_output(BOOK "--layout card --count 2 --page a4 --title Hooray --intro Love; pdftotext "
                       "book.pdf - | tr -d '\\f' | xargs",
                  "Hooray Love Hooray Love\n");
    g_assert_cmpuint(pdf_page_count("book.pdf"), ==, 4);
    g_assert_cmpfloat_with_epsilon(pdf_extent("book.pdf").width, 297, 0.01);
}

static void test_an_automatic_size_fits(void)
{
    fixture_enter_scratch();
    expect_output(BOOK "--count 4 --per-page 9 --grid organic --shape heart,cat --page a5", "");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/book/for-sale", test_book_for_sale);
    g_test_add_func("/book/margins-follow-the-page-count", test_margins_follow_the_page_count);
    g_test_add_func("/book/small-print-keeps-the-rules", test_small_print_keeps_the_rules);
    g_test_add_func("/book/pictures-are-stored-once", test_pictures_are_stored_once);
    g_test_add_func("/book/no-maze-twice", test_no_maze_twice);
    g_test_add_func("/book/range-and-mix", test_range_and_mix);
    g_test_add_func("/book/own-mazes-and-front-matter", test_own_mazes_and_front_matter);
    g_test_add_func("/book/pale-walls-leave-text-visible", test_pale_walls_leave_text_visible);
    g_test_add_func("/book/refusals", test_refusals);
    g_test_add_func("/book/a-saved-book-prints-the-same", test_a_saved_book_prints_the_same);
    g_test_add_func("/book/endpoints-vary-unless-given", test_endpoints_vary_unless_given);
    g_test_add_func("/book/avoid", test_avoid);
    g_test_add_func("/book/designed-pages-keep-the-rules", test_designed_pages_keep_the_rules);
    g_test_add_func("/book/cover-and-bleed", test_cover_and_bleed);
    g_test_add_func("/book/a-wide-maze-is-turned", test_a_wide_maze_is_turned);
    g_test_add_func("/book/captions-and-cards", test_captions_and_cards);
    g_test_add_func("/book/an-automatic-size-fits", test_an_automatic_size_fits);
    return g_test_run();
}
