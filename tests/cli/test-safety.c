/* No command destroys a file, or what is attached to one. */
#include "expect.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define BOOK "mazewright-cli book --seed 1 --count 2 "

static void test_outputs_are_told_apart_by_identity(void)
{
    fixture_enter_scratch();
    expect_output(
        "mkdir real; ln -s real link; ln -s new.svg pointer.svg; echo old >a.png; ln a.png b.png",
        "");
    expect_refusal(GENERATE "-o a.svg --answer ./a.svg", 2, "named twice");
    expect_refusal(GENERATE "-o real/a.svg --answer link/a.svg", 2, "named twice");
    expect_refusal(GENERATE "-o new.svg --answer pointer.svg", 2, "named twice");
    expect_refusal(GENERATE "-o a.png --answer b.png", 2, "named twice");
    expect_refusal(GENERATE "--count 11 -o '{n}.svg' --answer '1{n}.svg'", 2, "11.svg");
    expect_refusal(GENERATE "-o - --answer out.txt >out.txt", 2, "named twice");
    expect_refusal("mazewright-cli book --count 3 -o 2.pdf -o '{n}.pdf'", 2, "2.pdf");
    expect_output("ls -A . real | xargs; cat a.png",
                  ".: a.png b.png link out.txt pointer.svg real real:\nold\n");
}

static void test_inputs_are_not_replaced(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--size 5 --walls blocks -o in.png -o 1.mzw -o m.txt; cksum * >.sums",
                  "");
    expect_refusal(GENERATE "--shape-image in.png -o ./in.png", 2, "also read");
    expect_refusal("mazewright-cli export 1.mzw --exit-image in.png -o in.png", 2, "also read");
    expect_refusal("mazewright-cli export 1.mzw --format svg -o 1.mzw", 2, "also read");
    expect_refusal("mazewright-cli export - --format svg -o 1.mzw <1.mzw", 2, "also read");
    expect_refusal("mazewright-cli repair m.txt --format pdf -o m.txt", 2, "also read");
    expect_refusal("mazewright-cli book 1.mzw --count 4 -o '{n}.mzw'", 2, "also read");
    expect_output("cksum * | cmp - .sums", "");
}

static void test_a_maze_is_saved_over_itself(void)
{
    fixture_enter_scratch();
    expect_output("for f in mzw json blocks ascii unicode matrix csv tsv c tmx; do " GENERATE
                  "--loops 50 --format $f -o m; "
                  "mazewright-cli repair m --format $f -o m; mazewright-cli info m --json | grep "
                  "-c '\"perfect\": true'; done | uniq",
                  "1\n");
}

static void test_attributes_survive(void)
{
    fixture_enter_scratch();
    expect_output("echo old | tee listed.svg >plain.svg; chmod 600 *.svg; setfacl -m u:12345:r "
                  "listed.svg; setfacl -d -m u:54321:rw .; "
                  "setfattr -n user.note -v kept listed.svg; getfacl *.svg >before; " GENERATE
                  "-o listed.svg -o plain.svg; "
                  "getfacl *.svg | cmp - before; getfattr --only-values -n user.note listed.svg",
                  "kept");
}

/* The second output is a pipe that nobody reads, so the program waits with its file unfinished. */
static void test_no_signal_leaves_a_file(void)
{
    fixture_enter_scratch();
    expect_output("mkfifo pipe.json; exec 3<>pipe.json; " GENERATE
                  "--size 200 -o maze.svg -o pipe.json & "
                  "head -c 1 <&3; kill -KILL $!; wait $! || true; ls -A",
                  "{pipe.json\n");
}

static void test_all_files_are_written_or_none(void)
{
    fixture_enter_scratch();
    expect_output("echo old >a.pdf; mkdir {1..199}", "");
    expect_refusal(BOOK "-o a.pdf -o a.mzb --cover missing/c.pdf", 1, "missing/c.pdf");
    expect_refusal(BOOK "-o - --cover missing/c.pdf", 1, "missing/c.pdf");
    expect_refusal(BOOK "-o a.pdf -o a.mzb --cover c.pdf -o 'missing/{n}.svg'", 1, "missing/1.svg");
    expect_refusal(BOOK "-o a.mzb --cover c.pdf -o - >/dev/full", 1, "standard output");
    expect_refusal(GENERATE "-o a.svg -o - >/dev/full", 1, "standard output");
    expect_refusal(GENERATE "--size 3 --count 200 -o '{n}/a.txt'", 1, "200/a.txt");
    expect_output("find . -type f; cat a.pdf", "./a.pdf\nold\n");
    expect_output("mkdir 200; ulimit -n 180; " GENERATE
                  "--size 3 --count 200 -o '{n}/a.txt'; find . -type f | wc -l",
                  "201\n");
}

static void test_half_an_image_is_refused(void)
{
    static const char *const formats[] = {"png", "jpeg", "bmp"};
    fixture_enter_scratch();
    expect_output(GENERATE "--walls blocks -o maze.png", "");
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_file("maze.png", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_assert_true(gdk_pixbuf_save(image, "whole", formats[i], NULL, NULL));
        expect_output(GENERATE
                      "--shape-image whole -o a.mzw; head -c $(($(wc -c <whole) / 2)) whole >half",
                      "");
        expect_refusal(GENERATE "--shape-image half", 1, "cannot be read");
    }
}

static void test_a_large_drawing_is_taken(void)
{
    fixture_enter_scratch();
    expect_output("echo '<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 20000 "
                  "20000\"><circle cx=\"9000\" cy=\"9000\" r=\"8000\"/></svg>' >a.svg; " GENERATE
                  "--shape-image a.svg --size 9 -o a.mzw; mazewright-cli info a.mzw --json | grep "
                  "-o '\"cells\": 6.'  | cut -c1-10",
                  "\"cells\": 6\n");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/safety/outputs-are-told-apart-by-identity",
                    test_outputs_are_told_apart_by_identity);
    g_test_add_func("/safety/inputs-are-not-replaced", test_inputs_are_not_replaced);
    g_test_add_func("/safety/a-maze-is-saved-over-itself", test_a_maze_is_saved_over_itself);
    g_test_add_func("/safety/attributes-survive", test_attributes_survive);
    g_test_add_func("/safety/no-signal-leaves-a-file", test_no_signal_leaves_a_file);
    g_test_add_func("/safety/all-files-are-written-or-none", test_all_files_are_written_or_none);
    g_test_add_func("/safety/half-an-image-is-refused", test_half_an_image_is_refused);
    g_test_add_func("/safety/a-large-drawing-is-taken", test_a_large_drawing_is_taken);
    return g_test_run();
}
