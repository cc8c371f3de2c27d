/* The commands as a script uses them. */
#include "expect.h"

static void test_refusals(void)
{
    static const struct {
        const char *arguments;
        int status;
        const char *words;
    } cases[] = {
        {"", 2, "command"},
        {"make", 2, "“make”"},
        {"list colours", 2, "“colours”"},
        {"info", 2, "file"},
        {"info missing.mzw", 1, "missing.mzw"},
        {"info .", 1, "directory"},
        {"export old.svg -o new.svg", 1, "old.svg"},
        {"generate stray", 2, "“stray”"},
        {"generate --bogus", 2, "--bogus"},
        {"generate --size 0 -o old.svg", 2, "“0”"},
        {"generate --size $'4\\nx' -o old.svg", 2, "--size"},
        {"generate --grid octagon -o old.svg", 2, "“octagon”"},
        {"generate --entry 50,50 -o old.svg", 2, "50,50"},
        {"generate --cell-size 5 -o old.svg", 2, "“5”"},
        {"generate --wall-color blurple -o old.svg", 2, "“blurple”"},
        {"generate --page b99 -o old.svg", 2, "“b99”"},
        {"generate --cell-size 5mm --wall-width 9mm -o old.svg", 2, "walls"},
        {"generate --entry-image old.svg -o new.svg", 1, "old.svg"},
        {"generate --count 2 -o old.svg", 2, "{n}"},
        {"generate --count 2 --format svg", 2, "{n}"},
        {"generate -o ''", 2, "empty"},
        {"generate -o old.svg -o old.svg", 2, "twice"},
        {"generate -o old.svg -o maze.doc", 2, "maze.doc"},
        {"generate -o old.svg -o nowhere/maze.png", 1, "nowhere/maze.png"},
        {"generate -o old.svg -o new.txt --grid hex", 1, "hex"},
        {"generate -o old.svg --size 200 --page a6", 1, "would fit"},
        {"generate --seed 1 >/dev/full", 1, "standard output"},
        {"generate --size 20001", 1, "20,000"},
        {"generate --size 10001x10000", 1, "100 million"},
        {"generate --count 100001", 2, "100000"},
        {"book --count 100001 -o new.pdf", 2, "100000"},
        {"generate --cell-size 60000px -o new.png", 1, "1,000,000"},
        {"generate --page 6000x100mm -o new.pdf", 1, "14,400"},
    };
    fixture_enter_scratch();
    expect_output("echo old >old.svg", "");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strconcat("mazewright-cli ", cases[i].arguments, NULL);
        expect_refusal(line, cases[i].status, cases[i].words);
        expect_output("ls -A; cat old.svg", "old.svg\nold\n");
    }
}

static void test_drawn_seed_is_reported(void)
{
    fixture_enter_scratch();
    expect_output("mazewright-cli generate >first 2>said; mazewright-cli generate --seed $(sed "
                  "'s/.*seed //' said) 2>&1 | cmp - first",
                  "");
}

static void test_outputs(void)
{
    fixture_enter_scratch();
    expect_output(
        GENERATE
        "-o 'a b.mzw' -o 迷路.SVG -o é.txt -o - --answer key.txt >standard; cmp standard é.txt; "
        "mazewright-cli export - --format svg <'a b.mzw' | cmp - 迷路.SVG; "
        "mazewright-cli export 'a b.mzw' --solution -o /dev/stdout | cmp - key.txt; "
        "grep -l + *.txt",
        "key.txt\n");
}

static void test_count(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--count 3 -o 'm{n}.txt' -o - >all; ls m*; { cat m1.txt; echo; cat "
                           "m2.txt; echo; cat m3.txt; } | cmp - all; " GENERATE
                           "| cmp - m1.txt; cksum m* | cut -d' ' -f1 | sort -u | wc -l",
                  "m1.txt\nm2.txt\nm3.txt\n3\n");
}

static void test_info(void)
{
    expect_output(GENERATE "--size 3x1 --entry 0,0 --exit 2,0 --format mzw | mazewright-cli info - "
                           "--json --solution | sed -E 's/(\"difficulty\": )[0-9.]+/\\1D/'",
                  "{\"grid\": \"square\", \"columns\": 3, \"rows\": 1, \"cells\": 3, \"entry\": "
                  "[0, 0], \"exit\": [2, 0], \"perfect\": true, \"solvable\": true, \"regions\": "
                  "1, \"loops\": 0, \"unreachable\": 0, \"dead_ends\": 0, \"solution_length\": 3, "
                  "\"difficulty\": D, \"solution\": [[0, 0], [1, 0], [2, 0]]}\n");
}

static void test_broken_maze(void)
{
    fixture_enter_scratch();
    g_autoptr(MwDesign) design = fixture_design("size=3x1 entry=0,0 exit=2,0");
    mw_maze_set_open(design->maze, mw_edge(mw_maze_end_cell(design->maze, MW_ENTRY), MW_EAST),
                     FALSE);
    g_assert_true(mw_export_design(design, (MwExportOptions){.format = MW_FORMAT_MZW}, "cut.mzw",
                                   NULL, NULL));
    expect_output(
        "mazewright-cli info cut.mzw --json --solution | sed -E 's/.*(\"perfect)/\\1/; "
        "s/\"dead_ends\": [0-9]+, //'",
        "\"perfect\": false, \"solvable\": false, \"regions\": 2, \"loops\": 0, \"unreachable\": "
        "2, \"solution_length\": null, \"difficulty\": null, \"solution\": null}\n");
    expect_refusal("mazewright-cli export cut.mzw --solution", 1, "repair");
    expect_refusal("mazewright-cli book cut.mzw -o book.pdf", 1, "repair");
    expect_output("mazewright-cli repair cut.mzw -o cut.mzw; mazewright-cli info cut.mzw | grep -c "
                  "'^Perfect maze'",
                  "1\n");
}

static void test_list_and_help(void)
{
    expect_output("mazewright-cli list grids | xargs",
                  "square tile hex triangle circle weave organic contour\n");
    expect_output(
        "mazewright-cli list formats | sort | xargs",
        "ascii blocks c csv dxf json matrix mzw pdf png stl svg tile-set tmx tsv unicode\n");
    expect_output("mazewright-cli list | grep -cE '^  (weave|wilson|heart|tmx|kdp-8.5x11) '",
                  "5\n");
    expect_output("mazewright-cli generate --help | grep -c 'arrows, dots, letters, none'", "1\n");
}

static void test_no_local_path(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE
                  "--size 1 --walls blocks -o private.png; for format in $(mazewright-cli list "
                  "formats); do " GENERATE
                  "--size 12 --entry-image $PWD/private.png --format $format -o $PWD/out-$format; "
                  "done; ls out-* | wc -l; ! grep -la -e private -e $PWD out-*",
                  "16\n");
}

static void test_missing_glyphs_are_refused(void)
{
    fixture_enter_scratch();
    /* The character is one that Unicode has left unassigned. */
    expect_refusal(GENERATE "--title $'\\U00050000' -o maze.pdf", 1, "No installed font");
    expect_output(GENERATE "--title Maze -o maze.pdf 2>&1", "");
}

static void test_repair_keeps_a_room(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE
                  "--size 11 --room 3 -o room.mzw && mazewright-cli export room.mzw > before "
                  "&& mazewright-cli repair room.mzw | cmp - before && echo same",
                  "same\n");
    expect_output(GENERATE "--size 11 --room 3 --loops 80 -o loops.mzw && mazewright-cli repair "
                           "loops.mzw -o mended.mzw && mazewright-cli info mended.mzw --json | "
                           "grep -o '\"loops\": *[0-9]*' | tr -d ' '",
                  "\"loops\":4\n");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/commands/refusals", test_refusals);
    g_test_add_func("/commands/drawn-seed-is-reported", test_drawn_seed_is_reported);
    g_test_add_func("/commands/outputs", test_outputs);
    g_test_add_func("/commands/count", test_count);
    g_test_add_func("/commands/info", test_info);
    g_test_add_func("/commands/broken-maze", test_broken_maze);
    g_test_add_func("/commands/repair-keeps-a-room", test_repair_keeps_a_room);
    g_test_add_func("/commands/list-and-help", test_list_and_help);
    g_test_add_func("/commands/no-local-path", test_no_local_path);
    g_test_add_func("/commands/missing-glyphs-are-refused", test_missing_glyphs_are_refused);
    return g_test_run();
}
