/* What is on the page is legible, sharp, and within the rules of print on demand. */
#include "../render/picture.h"
#include "expect.h"

#define KDP_BOOK "mazewright-cli book --seed 1 --count 24 --page kdp-8.5x11 "

static double number_from(const char *line)
{
    g_autofree char *text = fixture_output("%s", line);
    g_assert_true(g_ascii_isdigit(*g_strchug(text)));
    return g_ascii_strtod(text, NULL);
}

#define LEAST_DPI "pdfimages -list a.pdf | awk 'NR > 2 {print $13}' | sort -n | sed -n 1p"
/* A line of DejaVu Sans is 1.164 times as high as its size. */
#define SMALLEST_TYPE                                                                              \
    "pdftotext -bbox a.pdf - | awk -F'\"' '/<word/ {print ($8 - $4) / 1.164}' | sort -n | sed -n " \
    "1p"

static void test_a_long_text_fits_the_paper(void)
{
    fixture_enter_scratch();
    expect_output("for text in --picture-text=Alexandra '--shape-text=Happy birthday, dear "
                  "Alexandra' '--grid=hex --shape-text=Maximiliane'; do "
                  "[[ $text == *' --'* ]] && set -- $text || set -- \"$text\"; " GENERATE
                  "\"$@\" -o a.pdf; pdfinfo a.pdf | grep -c '(A4)'; done",
                  "1\n1\n1\n");
    expect_refusal(GENERATE "--picture-text \"$(printf 'word %.0s' {1..40})\" -o a.pdf", 1,
                   "would fit");
}

static void test_no_type_is_under_seven_points(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--size 40 --exit center --exit-label Cheese -o a.pdf -o a.svg; "
                           "pdftotext a.pdf - | grep -c Cheese; "
                           "sed -n '/id=\"exit\"/,/<.g>/p' a.svg | grep -o z | wc -l",
                  "1\n2\n");
    g_assert_cmpfloat(number_from(SMALLEST_TYPE), >=, 7);
    expect_output(
        GENERATE
        "--size 5 --page fit --cell-size 2mm --title T --caption C --entry-label In -o a.pdf",
        "");
    g_assert_cmpfloat(number_from(SMALLEST_TYPE), >=, 7);
    expect_output(
        "mazewright-cli book --seed 1 --count 9 --answers-per-page 9 --exit-label Out -o a.pdf",
        "");
    g_assert_cmpfloat(number_from(SMALLEST_TYPE), >=, 7);
}

static void test_emoji_are_sharp(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE
                  "--size 6 --title 'Help 🐭 home' --exit-label 🧀 -o a.pdf; pdftotext "
                  "a.pdf - | grep -c Help",
                  "1\n");
    g_assert_cmpfloat(number_from(LEAST_DPI), >=, 300);
}

static void test_fonts(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--title T --font 'Times New Roman' -o a.pdf 2>&1; pdffonts a.pdf | "
                           "grep -cE 'LiberationSerif|Times'",
                  "1\n");
    expect_output(GENERATE "--title T --font 'No Such Font' -o a.pdf 2>&1 | grep -c 'No Such Font'",
                  "1\n");
    expect_output(GENERATE "--shape-text T --shape-font Unheard -o a.txt 2>&1 | grep -c Unheard",
                  "1\n");
    expect_output(GENERATE "--title T --font 'Unheard, DejaVu Serif, Serif' --format svg | grep -o "
                           "'font-family=\"[^\"]*'",
                  "font-family=\"'Unheard', 'DejaVu Serif', serif\n");
}

/* Systems have rules like this one for Chinese and Japanese. */
static void test_language_does_not_choose_the_font(void)
{
    fixture_enter_scratch();
    expect_output("echo \"<fontconfig><include>/etc/fonts/fonts.conf</include><match><test "
                  "name='lang' compare='contains'><string>sr</string></test>"
                  "<edit name='family' mode='prepend' binding='strong'><string>DejaVu "
                  "Serif</string></edit></match></fontconfig>\" >fonts.conf; "
                  "for name in en sr; do FONTCONFIG_FILE=$PWD/fonts.conf LANGUAGE=$name " GENERATE
                  "--shape-text Юля -o $name.txt; done; cmp en.txt sr.txt",
                  "");
}

static void test_kdp_limits(void)
{
    fixture_enter_scratch();
    expect_refusal(KDP_BOOK "--count 591 --answers-per-page 0 -o a.pdf", 1, "590");
    expect_refusal(KDP_BOOK "--page kdp-8.27x11.69 --count 781 --answers-per-page 0 -o a.pdf", 1,
                   "780");
    expect_refusal(KDP_BOOK "--orientation landscape -o a.pdf", 2, "landscape");
    expect_refusal(GENERATE "--page kdp-6x9 --orientation landscape -o a.pdf", 2, "landscape");
}

static void test_kdp_images(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--size 2 --cell-size 8px -o small.png; " KDP_BOOK
                           "--size 8 --entry-image small.png --exit-label ◾ -o a.pdf; "
                           "pdfimages -list a.pdf | grep -c smask || true",
                  "0\n");
    /* The small image is not enlarged to pass for a sharp one. */
    g_assert_cmpfloat(number_from(LEAST_DPI), <, 100);
}

static void test_kdp_background_stays_off_the_edge(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--page kdp-6x9 --preset blueprint -o a.pdf", "");
    g_auto(Picture) page = picture_of_pdf("a.pdf", 1, 100);
    const MwRect ink = picture_ink(page);
    g_assert_cmpfloat(MIN(ink.left, ink.top), >=, 37);
    g_assert_cmpfloat(MIN(page.width - ink.right, page.height - ink.bottom), >=, 37);
}

static void test_the_size_that_is_advised_fits(void)
{
    fixture_enter_scratch();
    expect_output(
        "for more in '' '--answers-per-page 9' '--grid hex' '--per-page 2 --exit-label Out'; do "
        "size=$(" KDP_BOOK "--count 48 --size 300x300 $more -o a.pdf 2>&1 | grep -oE "
        "'[0-9]+x[0-9]+' || true); " KDP_BOOK "--count 48 --size $size $more -o a.pdf; done",
        "");
}

static void test_answers_read_in_grey(void)
{
    fixture_enter_scratch();
    expect_output("mazewright-cli book --seed 1 --count 1 --size 8 --markers none "
                  "--answers-per-page 1 -o a.pdf",
                  "");
    g_auto(Picture) page = picture_of_pdf("a.pdf", 2, 60);
    guint dark = 0;
    guint pale = 0;
    for (int i = page.width * page.height / 4; i < page.width * page.height * 7 / 8; i++) {
        dark += page.gray[i] < 60;
        pale += page.gray[i] > 150 && page.gray[i] < 180;
    }
    g_assert_cmpuint(dark, >, 3000);
    g_assert_cmpuint(pale, >, 3000);
}

static void test_ring_of_walls(void)
{
    expect_output(GENERATE "--algorithm acyclic --size 2x1 --entry left --exit right --wall-ring",
                  "####\nS  E\n####\n");
    expect_output(GENERATE "--algorithm acyclic --size 9 --wall-ring --format tmx | mazewright-cli "
                           "info - --json | grep -c 'true, \"solvable\": true'",
                  "1\n");
}

static void test_no_text_prints_as_boxes(void)
{
    fixture_enter_scratch();
    expect_refusal(GENERATE "--title \U0010FFF0 -o a.pdf", 1, "No installed font");
    expect_refusal("mazewright-cli book --seed 1 --intro \U0010FFF0 -o a.pdf", 1,
                   "No installed font");
    expect_output(GENERATE "--title \U0010FFF0 -o a.svg; ls", "a.svg\n");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/printed-page/a-long-text-fits-the-paper", test_a_long_text_fits_the_paper);
    g_test_add_func("/printed-page/no-type-is-under-seven-points",
                    test_no_type_is_under_seven_points);
    g_test_add_func("/printed-page/emoji-are-sharp", test_emoji_are_sharp);
    g_test_add_func("/printed-page/fonts", test_fonts);
    g_test_add_func("/printed-page/language-does-not-choose-the-font",
                    test_language_does_not_choose_the_font);
    g_test_add_func("/printed-page/kdp-limits", test_kdp_limits);
    g_test_add_func("/printed-page/kdp-images", test_kdp_images);
    g_test_add_func("/printed-page/kdp-background-stays-off-the-edge",
                    test_kdp_background_stays_off_the_edge);
    g_test_add_func("/printed-page/the-size-that-is-advised-fits",
                    test_the_size_that_is_advised_fits);
    g_test_add_func("/printed-page/answers-read-in-grey", test_answers_read_in_grey);
    g_test_add_func("/printed-page/ring-of-walls", test_ring_of_walls);
    g_test_add_func("/printed-page/no-text-prints-as-boxes", test_no_text_prints_as_boxes);
    return g_test_run();
}
