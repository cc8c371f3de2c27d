/* The command line under other locales, on other numbers of cores, short of memory, and stopped. */
#include "expect.h"

#include <dlfcn.h>

#define CRAMPED "ulimit -v 120000; "

static gboolean skip_under_sanitizers(void)
{
    if (!dlsym(RTLD_DEFAULT, "__asan_init"))
        return FALSE;
    g_test_skip("AddressSanitizer cannot start under a limit on address space");
    return TRUE;
}

static void test_locales(void)
{
    fixture_enter_scratch();
    expect_output(
        "for name in de_DE en_US; do localedef -i $name -f ISO-8859-1 ./$name; done; export "
        "LOCPATH=$PWD; "
        "LC_ALL=de_DE locale decimal_point; "
        "for name in C de_DE; do mkdir in-$name; (cd in-$name; export LC_ALL=$name; " GENERATE
        "--size 9 --cell-size 4.5mm --title Größe --solution "
        "--output=größe.{mzw,svg,png,pdf,json,tmx,c,csv,txt}; "
        "mazewright-cli info größe.mzw --json >info; mazewright-cli book --seed 1 --count 2 "
        "--title Größe -o book.pdf); done; "
        "diff -r in-C in-de_DE; LC_ALL=en_US " GENERATE
        "-o us.pdf; for file in us.pdf in-de_DE/book.pdf; do pdfinfo $file | grep -oE "
        "'\\((letter|A4)\\)'; done",
        ",\n(letter)\n(A4)\n");
}

static void test_threads(void)
{
    fixture_enter_scratch();
    expect_output("for n in 1 2 7; do mkdir $n; (cd $n; " GENERATE
                  "--threads $n --count 20 --size 6 --title T -o '{n}.pdf' -o - >all; "
                  "mazewright-cli book --seed 1 --threads $n --count 40 --size 3..5 -o book.pdf); "
                  "done; diff -r 1 2; diff -r 1 7",
                  "");
}

/* With too little memory for these mazes, only a refusal that comes first can name the limit. */
static void test_limits_come_before_memory(void)
{
    if (skip_under_sanitizers())
        return;
    fixture_enter_scratch();
    expect_refusal(CRAMPED GENERATE "--size 20000", 1, "100 million");
    expect_refusal(CRAMPED GENERATE "--size 10000 --cell-size 20px -o maze.png", 1,
                   "16 gigapixels");
    expect_refusal(CRAMPED GENERATE "--size 10000 --cell-size 5mm --page fit -o maze.pdf", 1,
                   "14,400");
    expect_refusal(CRAMPED GENERATE "--size 10000 --grid hex", 1, "hex");
    expect_refusal(CRAMPED "truncate -s 1025M huge; mazewright-cli info huge", 1, "1 GiB");
    expect_refusal(CRAMPED GENERATE "--size 10000 -o maze.mzw", 1, "memory");
    expect_refusal(CRAMPED "mazewright-cli info /dev/zero", 1, "memory");
    expect_output("ls -A", "huge\n");
}

static void test_limits_come_before_meshes(void)
{
    static const char *const refusals[][2] = {
        {"--grid organic --size 1400 -o a.stl", "limit of 50000 cells"},
        {"--grid contour --size 1400 --shape-text Mia -o a.dxf", "limit of 50000 cells"},
        {"--grid organic --size 1400 --walls cut -o a.svg", "limit of 50000 cells"},
        {"--grid organic --size 1400 -o a.txt", "cannot hold"},
        {"--grid organic --size 1400 --cell-size 100px -o a.png", "16 gigapixels"},
        {"--grid organic --size 1400 --passage-width 9mm --page fit -o a.pdf", "14,400"},
        {"--grid organic --size 1400 --cell-size 30mm --poster -o a.pdf", "limit of 10,000"},
        {"--grid organic --size 1400 --page a4 -o a.pdf", "would fit"},
        {"--grid organic --size 1400 --cell-size 1mm --page a4 -o a.pdf", "does not fit"},
        {"--size 10000 --shape heart --cell-size 20px -o a.png", "16 gigapixels"},
        {"--size 10000 --page fit -o a.pdf", "14,400"},
        {"--size 10000 --passage-tiles 4 -o a.csv", "two billion"},
        {"--size 10000 --grid tile --format ascii", "Line art cannot"}};
    if (skip_under_sanitizers())
        return;
    fixture_enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autofree char *line = g_strconcat(CRAMPED GENERATE, refusals[i][0], NULL);
        expect_refusal(line, 1, refusals[i][1]);
    }
    /* The limit counts the cells in the outline, of which these are few. */
    expect_output(GENERATE "--grid organic --shape-text I --size 2000x26 -o a.dxf 2>/dev/null; ls",
                  "a.dxf\n");
}

/* Each cap stops the work at another step. */
static void test_meshes_short_of_memory(void)
{
    static const char *const commands[] = {GENERATE "--grid organic --size 1400 -o b.mzw",
                                           GENERATE "--grid organic --size 420 -o b.mzw",
                                           GENERATE "--grid contour --size 380 -o b.mzw",
                                           GENERATE "--grid hex --shape cat --size 3000 -o b.mzw",
                                           GENERATE "--grid organic --size 90 -o b.stl",
                                           "mazewright-cli info a.mzw"};
    if (skip_under_sanitizers())
        return;
    fixture_enter_scratch();
    expect_output(GENERATE "--grid organic --size 420 -o a.mzw", "");
    for (guint i = 0; i < 3 * G_N_ELEMENTS(commands); i++) {
        g_autofree char *line =
            g_strdup_printf("ulimit -v %u; %s", 85000 + 15000 * (i % 3), commands[i / 3]);
        expect_refusal(line, 1, "memory");
    }
}

static void test_short_of_memory(void)
{
    if (skip_under_sanitizers())
        return;
    fixture_enter_scratch();
    static const char *const formats[] = {"svg",
                                          "svg --grid weave --algorithm backtracker",
                                          "pdf --page 4000x4000mm --cell-size 1mm",
                                          "blocks --solution",
                                          "mzw",
                                          "csv --count 3"};
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_auto(Outcome) outcome = fixture_shell(
            CRAMPED GENERATE "--size 3000 --algorithm binary-tree --format %s >/dev/null",
            formats[i]);
        if (outcome.status != 0 && (outcome.status != 1 || !strstr(outcome.err, "memory")))
            g_error("%s ended with %d: %s", formats[i], outcome.status, outcome.err);
    }
}

static void test_closed_pipe(void)
{
    fixture_enter_scratch();
    expect_output("set +o pipefail; exec 2>&1; " GENERATE
                  "--size 500 -o - -o kept.mzw | head -c 1 | wc -c; "
                  "trap '' PIPE; " GENERATE "--count 9000 | head -c 1 | wc -c; ls -A",
                  "1\n1\nkept.mzw\n");
}

static void test_full_disk(void)
{
    fixture_enter_scratch();
    expect_output("echo old | tee small.txt large.pdf", "old\n");
    expect_refusal("ulimit -f 2; " GENERATE
                   "--size 15 --grid square --solution -o small.txt -o large.json",
                   1, "large.json");
    expect_refusal("ulimit -f 2; mazewright-cli book --count 3 -o large.pdf", 1, "large.pdf");
    expect_output("ls -A; cat *", "large.pdf\nsmall.txt\nold\nold\n");
}

/* The second output is a pipe that nobody reads, so the program waits with its file unfinished. */
static void test_stopped_by_signal(void)
{
    fixture_enter_scratch();
    expect_output("echo old >maze.svg; mkfifo pipe.json; exec 3<>pipe.json; " GENERATE
                  "--size 200 -o maze.svg -o pipe.json & "
                  "head -c 1 <&3; kill $!; wait $! || echo $?; ls -A; cat maze.svg",
                  "{143\nmaze.svg\npipe.json\nold\n");
}

/* Systems have rules like this one for Chinese and Japanese. */
static void test_locale_does_not_choose_the_font(void)
{
    fixture_enter_scratch();
    g_assert_true(g_file_set_contents(
        "fonts.conf",
        "<fontconfig><include>/etc/fonts/fonts.conf</include><match>"
        "<test name='lang' compare='contains'><string>de</string></test>"
        "<edit name='family' mode='prepend' binding='strong'><string>DejaVu Serif</string></edit>"
        "</match></fontconfig>",
        -1, NULL));
    g_free(fixture_output("localedef -i de_DE -f ISO-8859-1 ./de_DE; export LOCPATH=$PWD "
                          "FONTCONFIG_FILE=$PWD/fonts.conf; "
                          "for name in C de_DE; do LC_ALL=$name " GENERATE
                          "--shape-text Mia -o $name.txt; done; cmp C.txt de_DE.txt"));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/environment/locales", test_locales);
    g_test_add_func("/environment/threads", test_threads);
    g_test_add_func("/environment/limits-come-before-memory", test_limits_come_before_memory);
    g_test_add_func("/environment/short-of-memory", test_short_of_memory);
    g_test_add_func("/environment/closed-pipe", test_closed_pipe);
    g_test_add_func("/environment/full-disk", test_full_disk);
    g_test_add_func("/environment/stopped-by-signal", test_stopped_by_signal);
    g_test_add_func("/environment/locale-does-not-choose-the-font",
                    test_locale_does_not_choose_the_font);
    g_test_add_func("/environment/limits-come-before-meshes", test_limits_come_before_meshes);
    g_test_add_func("/environment/meshes-short-of-memory", test_meshes_short_of_memory);
    return g_test_run();
}
