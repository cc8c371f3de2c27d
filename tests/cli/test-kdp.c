/* Trim sizes, paper stocks, gutters and the size of type, measured in the PDF. */
#include "../render/picture.h"
#include "expect.h"

#define BOOK "mazewright-cli book --seed 1 -o a.pdf "
#define PLAIN_BOOK BOOK "--size 6 --answers-per-page 0 "
#define DPI 100

static double smallest_before(const char *pattern)
{
    g_autofree char *number = fixture_output(
        "qpdf --qdf a.pdf plain.pdf; LC_ALL=C grep -aoP '(?<!\\S)[0-9.]+(?=%s$)' plain.pdf | sort "
        "-g | sed -n 1p",
        pattern);
    g_assert_true(g_ascii_isdigit(*number));
    return g_ascii_strtod(number, NULL);
}

/* In points. */
static double smallest_type(void)
{
    return smallest_before(" 0 0 \\S+ \\S+ \\S+ Tm");
}

/* In mm. */
static double thinnest_line(void)
{
    return smallest_before(" w") * MW_MM_PER_POINT;
}

static void test_answers_of_tasks_have_no_small_type(void)
{
    static const char *const tasks[] = {"--spell GARDEN", "--sums 20", "--count-by 5",
                                        "--entries 3 --exits 2"};
    fixture_enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(tasks); i++) {
        g_free(fixture_output(BOOK "--page kdp-6x9 --count 22 --age 7 --answers-per-page 6 --title "
                                   "T --cover c.pdf %s",
                              tasks[i]));
        g_assert_cmpfloat(smallest_type(), >=, 7);
        expect_output("pdftotext a.pdf - | grep -o Answer: | wc -l; mv c.pdf a.pdf", "22\n");
        g_assert_cmpfloat(smallest_type(), >=, 7);
    }
    expect_output(GENERATE "--size 30 --spell GARDEN --page a6 --solution -o a.pdf", "");
    g_assert_cmpfloat(smallest_type(), >=, 7);
}

static void test_a_large_answer_keeps_its_clues(void)
{
    fixture_enter_scratch();
    expect_output(
        BOOK "--count 1 --size 9 --count-by 5 --answers-per-page 1; "
             "for page in 1 2; do pdftotext -f $page -l $page a.pdf - | grep -ow 25 | uniq; done",
        "25\n25\n");
}

static void test_trims_have_their_limits(void)
{
    static const struct {
        const char *trim, *stock;
        guint most;
    } cases[] = {{"5.06x7.81", "white", 828},  {"5.25x8", "cream", 776},
                 {"6.14x9.21", "color", 828},  {"6.69x9.61", "standard-color", 600},
                 {"7.44x9.69", "white", 828},  {"7.5x9.25", "white", 828},
                 {"8.25x6", "white", 800},     {"8.25x8.25", "cream", 750},
                 {"8.27x11.69", "color", 590}, {"8.5x11", "standard-color", 600}};
    fixture_enter_scratch();
    expect_output("mazewright-cli list pages | grep -c ^kdp-", "16\n");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strdup_printf(PLAIN_BOOK "--page kdp-%s --paper %s --count %u",
                                                cases[i].trim, cases[i].stock, cases[i].most + 1);
        g_autofree char *words = g_strdup_printf("at most %u pages", cases[i].most);
        expect_refusal(line, 1, words);
    }
    expect_refusal(PLAIN_BOOK "--page kdp-6x9 --paper standard-color --count 71", 1, "least 72");
    expect_refusal(PLAIN_BOOK "--page kdp-8.27x11.69 --paper standard-color --count 80", 1,
                   "standard colour");
    expect_refusal(PLAIN_BOOK "--page kdp-8.25x6 --orientation portrait", 2, "only in landscape");
}

static void test_a_wide_book_in_standard_color(void)
{
    fixture_enter_scratch();
    expect_output(PLAIN_BOOK "--page kdp-8.25x6 --paper standard-color --count 72 --cover c.pdf",
                  "");
    g_assert_cmpfloat_with_epsilon(pdf_extent("a.pdf").width / MW_MM_PER_INCH, 8.25, 0.001);
    g_assert_cmpfloat_with_epsilon(pdf_extent("c.pdf").width / MW_MM_PER_INCH,
                                   2 * 8.375 + 72 * 0.002252, 0.001);
}

static void test_a_typed_trim_gives_the_same_book(void)
{
    fixture_enter_scratch();
    expect_output("for page in kdp-6x9 6x9in 152.4x228.6mm; do " BOOK
                  "--count 24 --age 7 --title T --entry-label 🐭 --margin 0 --page $page 2>&1; "
                  "pdftoppm -r 20 a.pdf | cksum; done | uniq | wc -l",
                  "1\n");
    expect_output(BOOK "--count 24 --size 40 --entry-label 🐭 --page 152x229mm 2>&1; pdfimages "
                       "-list a.pdf | grep -c smask || true",
                  "0\n");
    g_assert_cmpfloat(thinnest_line(), >, 0.2999);
    expect_output(GENERATE "--size 60 --entry-label 🐭 --page 6x9in -o a.pdf; pdfimages -list a.pdf "
                           "| grep -c smask || true",
                  "0\n");
    g_assert_cmpfloat(thinnest_line(), >, 0.2999);
}

static void test_a_typed_trim_is_never_refused(void)
{
    fixture_enter_scratch();
    expect_output(BOOK "--page 6x9in --count 3 2>&1 | grep -c 'at least 24'; ls", "1\na.pdf\n");
    expect_refusal(BOOK "--page kdp-6x9 --count 24 --size 50 --answers-per-page 9", 1, "too small");
    expect_output(BOOK
                  "--page 6x9in --count 24 --size 50 --answers-per-page 9 2>&1 | grep -c 'page 25'",
                  "1\n");
    expect_output(BOOK "--page 6x9in --orientation landscape --count 3 2>&1", "");
    expect_output(GENERATE "--page 8.5x11in --preset plotter -o a.pdf", "");
    g_assert_cmpfloat(thinnest_line(), <, 0.11);
}

/* In mm, on the right-hand and the left-hand page. */
static void assert_margins(const char *options, double inside, double outside)
{
    g_free(fixture_output(PLAIN_BOOK "--page a4 %s", options));
    for (guint page = 1; page <= 2; page++) {
        g_auto(Picture) picture = picture_of_pdf("a.pdf", page, DPI);
        const MwRect ink = picture_ink(picture);
        const double mm = MW_MM_PER_INCH / DPI;
        g_assert_cmpfloat_with_epsilon(ink.left * mm, page == 1 ? inside : outside, 0.5);
        g_assert_cmpfloat_with_epsilon((picture.width - ink.right) * mm,
                                       page == 1 ? outside : inside, 0.5);
    }
}

static void test_every_book_has_a_gutter(void)
{
    fixture_enter_scratch();
    assert_margins("--count 2", 16.6, 13.4);
    assert_margins("--count 301", 19.8, 10.2);
    assert_margins("--count 2 --margin 10mm", 13.2, 10);
    assert_margins("--count 2 --gutter 12mm", 27, 15);
    assert_margins("--count 2 --gutter 0", 15, 15);
    expect_output("for gutter in auto 0; do " BOOK
                  "--count 9 --age 4..adult --gutter $gutter -o '{n}.txt'; cat ?.txt | cksum; done "
                  "| uniq | wc -l",
                  "1\n");
}

static void test_large_print(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--large-print --age 9 --sums 20 --title T --story S --caption C "
                           "--name-line --exit-label Out -o a.pdf -o a.mzw",
                  "");
    g_assert_cmpfloat(smallest_type(), >=, 16);
    expect_output("mazewright-cli export a.mzw --solution -o a.pdf", "");
    g_assert_cmpfloat(smallest_type(), >=, 16);
    expect_output(BOOK "--large-print --page kdp-8x10 --count 20 --age 8 --spell CAT --themes "
                       "--page-style playful "
                       "--title T --copyright C --intro I --contents --section-title S "
                       "--certificate --name-line -o a.mzb; mazewright-cli book a.mzb -o a.pdf",
                  "");
    g_assert_cmpfloat(smallest_type(), >=, 16);
    expect_refusal(GENERATE "--large-print --size 30 --spell CAT --page a5 -o a.pdf", 1,
                   "would fit");
}

static void test_the_size_of_a_font_is_mentioned(void)
{
    fixture_enter_scratch();
    expect_output("font='DejaVu Sans 40'; { for file in a.pdf a.mzw; do " GENERATE
                  "--title T --font \"$font\" -o $file; done; " GENERATE
                  "--shape-text T --shape-font \"$font\" -o a.txt; " BOOK
                  "--count 1 --font \"$font\"; } 2>&1 | grep -c -e --large-print",
                  "4\n");
    expect_output(GENERATE "--title T --font 'DejaVu Sans Bold' -o a.pdf 2>&1", "");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/kdp/answers-of-tasks-have-no-small-type",
                    test_answers_of_tasks_have_no_small_type);
    g_test_add_func("/kdp/a-large-answer-keeps-its-clues", test_a_large_answer_keeps_its_clues);
    g_test_add_func("/kdp/trims-have-their-limits", test_trims_have_their_limits);
    g_test_add_func("/kdp/a-wide-book-in-standard-color", test_a_wide_book_in_standard_color);
    g_test_add_func("/kdp/a-typed-trim-gives-the-same-book", test_a_typed_trim_gives_the_same_book);
    g_test_add_func("/kdp/a-typed-trim-is-never-refused", test_a_typed_trim_is_never_refused);
    g_test_add_func("/kdp/every-book-has-a-gutter", test_every_book_has_a_gutter);
    g_test_add_func("/kdp/large-print", test_large_print);
    g_test_add_func("/kdp/the-size-of-a-font-is-mentioned", test_the_size_of_a_font_is_mentioned);
    return g_test_run();
}
