/* An option acts, or is refused, or is mentioned. */
#include "expect.h"

#define BOOK "mazewright-cli book --seed 1 --count 2 "

static void expect_mention(const char *line, const char *words)
{
    g_auto(Outcome) outcome = fixture_shell("%s", line);
    if (outcome.status != 0 || (*words ? !strstr(outcome.err, words) : *outcome.err))
        g_error("“%s” ended with %d: %s", line, outcome.status, outcome.err);
}

static void test_refused(void)
{
    fixture_enter_scratch();
    expect_refusal(GENERATE "--mix 20", 2, "--mix has no effect: only --algorithm growing-tree");
    expect_refusal(GENERATE "--crossings 80", 2, "--crossings");
    expect_refusal(GENERATE "--shape heart --shape-font Serif", 2, "--shape-font");
    expect_refusal(GENERATE "--invert", 2, "--invert");
    expect_refusal(BOOK "--grid tile --shape heart -o a.pdf", 2, "--shape");
    expect_refusal(BOOK "--grid square,hex --algorithm dungeon -o a.pdf", 2, "dungeon");
    expect_refusal(BOOK "--to-tiles -o a.pdf", 2, "--to-tiles");
    expect_output("ls", "");
}

static void test_mentioned(void)
{
    fixture_enter_scratch();
    expect_mention(GENERATE "--poster -o a.svg -o a.png", "--poster has no effect");
    expect_mention(GENERATE "--markers dots", "--markers");
    expect_mention(GENERATE "--solution-color blue -o a.svg", "--solution-color");
    expect_mention(GENERATE "--orientation landscape -o a.svg", "--orientation");
    expect_mention(GENERATE "--exit none --exit-label Home -o a.svg", "--exit-label");
    expect_mention(GENERATE "--solution -o a.mzw", "--solution");
    expect_mention("mazewright-cli info a.mzw --read-wall-digit 1", "--read-wall-digit");
    expect_mention(BOOK "--solution -o a.pdf", "--solution");
    expect_mention(BOOK "--caption Sub -o a.pdf", "--caption");
    expect_mention(BOOK "--title Top -o '{n}.svg'", "--title");
    expect_mention(BOOK "--grid square,tile --shape heart -o a.pdf",
                   "--shape has no effect on some");
    expect_mention(BOOK "--grid square,tile --algorithm prim -o a.pdf", "--algorithm");
    expect_mention("mazewright-cli book a.mzw --size 9 -o a.pdf", "--size");
}

static void test_silent(void)
{
    fixture_enter_scratch();
    expect_mention(GENERATE "--poster -o a.svg -o a.pdf", "");
    expect_mention(GENERATE "--markers none --no-poster --format json", "");
    expect_mention(GENERATE "--solution-color blue -o a.svg --answer b.svg", "");
    expect_mention(GENERATE "--title Later --preset hedge -o a.mzw", "");
    expect_mention(BOOK "--grid square,weave --crossings 80 -o a.pdf", "");
    expect_output(
        "mazewright-cli book a.mzw --page a6 -o '{n}.pdf'; pdfinfo 1.pdf | grep -c '297.* x 419'",
        "1\n");
}

/* Each option of the look and the page, with a value of its own. */
static const char *const options[] = {"preset=hedge",
                                      "walls=blocks",
                                      "wall-width=30%",
                                      "corners=round",
                                      "wall-color=red",
                                      "floor-color=red",
                                      "background=red",
                                      "solution-color=blue",
                                      "solution-style=shaded",
                                      "markers=dots",
                                      "entry-label=A",
                                      "exit-label=B",
                                      "entry-image=a.png",
                                      "exit-image=a.png",
                                      "shape-art=50",
                                      "center-lines",
                                      "kerf=0.2mm",
                                      "wall-height=9mm",
                                      "base=5mm",
                                      "closed-rim",
                                      "passage-width=2mm",
                                      "wall-digit=1",
                                      "no-border",
                                      "page=a6",
                                      "orientation=landscape",
                                      "margin=3mm",
                                      "cell-size=3mm",
                                      "width=50mm",
                                      "title=T",
                                      "story=S",
                                      "page-style=ruled",
                                      "name-line",
                                      "instruction=I",
                                      "caption=C",
                                      "font=Serif",
                                      "large-print",
                                      "poster"};

/* Each option of the look and the page, in each kind of format, changes the file or says why not.
 */
static void test_every_option_acts_or_speaks(void)
{
    g_assert_cmpuint(G_N_ELEMENTS(options), ==, mw_look_schema.count + mw_page_schema.count);
    fixture_enter_scratch();
    g_free(fixture_output(GENERATE "--size 2 -o a.png; " GENERATE
                                   "--size 6 --shape circle --floor-color blue --background none "
                                   "--markers none -o solid.png"));
    for (guint i = 0; i < G_N_ELEMENTS(options); i++) {
        const gboolean needs_image = g_str_has_prefix(options[i], "shape-art");
        const char *ground = needs_image ? "--shape-image solid.png --size 8" : "";
        const char *prefix = needs_image ? "shaped-" : "";
        g_autofree char *faults = fixture_output(
            "for f in pdf svg png dxf stl blocks csv json tmx; do [ -f %s$f ] || " GENERATE
            "--size 4 %s --format $f -o %s$f; " GENERATE
            "--size 4 %s --format $f --%s -o other 2>&1 | sed /loose/d >said; "
            "if cmp -s %s$f other; then [ -s said ]; else [ ! -s said ]; fi || echo $f; done",
            prefix, ground, prefix, ground, options[i], prefix);
        if (*faults)
            g_test_fail_printf("--%s in %s", options[i], faults);
    }
}

/* An option that changes the size of a maze that fills its page has an effect in every format. */
static void test_no_effect_is_denied(void)
{
    static const char *const grounds[] = {"--age 5 --format json",
                                          ("--size fill --cell-size 9mm --grid hex --page kdp-5x8 "
                                           "--margin 0 --entry-label In --format json"),
                                          "--age 4 --spell AT --page fit --format svg --poster"};
    fixture_enter_scratch();
    g_free(fixture_output(GENERATE "--size 2 -o a.png"));
    for (guint k = 0; k < G_N_ELEMENTS(grounds); k++) {
        g_free(fixture_output(GENERATE "%s -o plain", grounds[k]));
        for (guint i = 0; i < G_N_ELEMENTS(options); i++) {
            g_autofree char *fault = fixture_output(
                "if " GENERATE "%s --%s -o other 2>said && ! cmp -s plain other; then "
                "grep -e '--%.*s has no effect' said || true; fi",
                grounds[k], options[i], (int)strcspn(options[i], "="), options[i]);
            g_assert_cmpstr(fault, ==, "");
        }
    }
    expect_mention(GENERATE "--age 4 --page a6 -o m.json", "");
    expect_mention(BOOK "--age 4 --page a6 -o '{n}.json'", "");
    expect_mention(GENERATE "--age 4 --wall-color red -o m.json", "--wall-color");
    expect_mention(GENERATE "--age 4 --size 9 --page a6 -o m.json", "--page");
    expect_mention(GENERATE "--age 4 -o m.mzw; mazewright-cli export m.mzw --page a6 -o m.json",
                   "--page");
}

static void test_help_is_grouped(void)
{
    expect_output("mazewright-cli generate --help | grep -A2 -x Texture: | cut -c1-9",
                  "Texture:\n  --symme\n  --loops\n");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/unused-options/refused", test_refused);
    g_test_add_func("/unused-options/mentioned", test_mentioned);
    g_test_add_func("/unused-options/silent", test_silent);
    g_test_add_func("/unused-options/every-option-acts-or-speaks",
                    test_every_option_acts_or_speaks);
    g_test_add_func("/unused-options/no-effect-is-denied", test_no_effect_is_denied);
    g_test_add_func("/unused-options/help-is-grouped", test_help_is_grouped);
    return g_test_run();
}
