/* Files to cut and to print in 3D, as ezdxf and admesh read them. */
#include "expect.h"

#define MEASURE "\"$G_TEST_SRCDIR/cli/measure-dxf.py\" "
#define SIZES "--passage-width 10mm --wall-width 3mm "
/* Prints the number of parts, and then that of each kind of fault. */
#define FAULTS(file)                                                                    \
    "admesh " file " | grep -E '^(Total disc|Number of parts|Degen|Edges fixed|Facets " \
    "(rem|add|rev)|Backw|Normals)' | "                                                  \
    "sed -E 's/[^:]*: *([0-9]+).*/\\1/' | sort -r | tr -d '\\n'"
#define EXTENT(file) "admesh " file " | awk '/^Min/ { printf \"%.1f \", $8 }'"

static void test_every_grid(void)
{
    static const char *const recipes[] = {
        "--size 9",
        "--grid hex --size 7 --loops 50",
        "--grid triangle --size 9",
        "--grid circle --size 5",
        "--grid organic --size 8",
        "--grid contour --size 8",
        "--grid weave --crossings 0 --size 6",
        "--grid tile --size 15",
        "--algorithm dungeon",
        "--algorithm rooms",
        "--shape heart --size 12",
        "--shape cat --grid organic --size 14",
        "--shape star --grid hex --edge stepped --size 12",
        "--size 7 --spell CAT --closed-rim",
        "--size 12 --entries 3 --exits 2 --entry-label Go --count-by 2",
        "--size 8 --entries 3 --corners round"};
    fixture_enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autofree char *verdict =
            fixture_output("set -e; " GENERATE SIZES
                           "%s --solution -o a.dxf -o a.stl 2>said; " MEASURE "a.dxf 10 >measured; "
                           "grep -q \"are $(cut -d' ' -f3 measured) loose\" said; " FAULTS("a.stl"),
                           recipes[i]);
        if (!g_str_equal(verdict, "100000000"))
            g_test_fail_printf("%s: %s", recipes[i], verdict);
    }
}

static void test_sizes_and_kerf(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE SIZES "--size 5x4 -o a.dxf 2>&1; " MEASURE "a.dxf 10",
                  "mazewright-cli: The walls are 2 loose pieces\n68.00 55.00 2\n");
    expect_output(GENERATE SIZES "--size 5x4 --kerf 0.3mm --closed-rim -o a.dxf; " MEASURE
                                 "a.dxf 9.7",
                  "68.30 55.30 1\n");
    expect_output(GENERATE SIZES
                  "--size 5x4 --wall-height 6mm --base 1.5mm -o a.stl; " EXTENT("a.stl"),
                  "68.1 55.1 7.5 ");
    expect_output(GENERATE "--algorithm dungeon --size 7 " SIZES
                           "-o a.dxf 2>&1 | grep -c 'wall-width has no effect'; " MEASURE
                           "a.dxf 10 | cut -c1-11",
                  "1\n70.00 70.00\n");
    expect_output(GENERATE "--size 30x20 -o a.stl; " EXTENT("a.stl"), "190.1 127.2 6.0 ");
    expect_output(GENERATE "--size 3 -o a.stl; " EXTENT("a.stl"), "72.1 72.1 15.0 ");
    expect_output(
        GENERATE SIZES
        "--size 5x4 --margin 0mm --markers none -o a.svg; grep -o 'width=\"[0-9.]*mm' a.svg",
        "width=\"68mm\n");
}

static void test_cut_pictures(void)
{
    fixture_enter_scratch();
    expect_output(
        GENERATE SIZES
        "--size 5 --walls cut --title A -o a.svg -o a.pdf --answer b.svg; "
        "grep -o 'label=\"[a-z]*' b.svg | cut -c8- | xargs; grep -c solution a.svg || true; "
        "grep -o 'stroke-width=\"[0-9.]*' b.svg | uniq; grep -cE '<text|<rect|fill=\"#' b.svg || "
        "true; "
        "grep '<path' a.svg | grep -vc 'z\"' || true; pdffonts a.pdf | wc -l",
        "marks solution plate walls\n0\nstroke-width=\"0.0019\n0\n0\n2\n");
}

static void test_plotter_draws_only_hairlines(void)
{
    fixture_enter_scratch();
    expect_output(
        GENERATE
        "--preset plotter --cell-size 10mm --size 6 --solution -o a.svg; " GENERATE
        "--preset plotter --cell-size 10mm --size 6 --solution --title O -o b.svg; "
        "grep -o 'stroke-width=\"[0-9.]*' b.svg | uniq; grep -cE '<text|fill=\"#' b.svg || true; "
        "echo $(( $(grep -o z b.svg | wc -l) - $(grep -o z a.svg | wc -l) > 1 ))",
        "stroke-width=\"0.01\n0\n1\n");
}

static void test_refusals(void)
{
    fixture_enter_scratch();
    expect_refusal(GENERATE "--grid weave -o a.stl", 1, "passages cross over each other");
    expect_refusal(GENERATE "--grid weave --walls cut -o a.svg", 1, "passages cross");
    expect_refusal(GENERATE "--size 9000 -o a.stl", 1, "limit of 50000 cells");
    expect_refusal(GENERATE SIZES "--kerf 9mm -o a.dxf", 2, "kerf is too wide");
    expect_refusal(GENERATE SIZES "--cell-size 9mm -o a.dxf", 2, "cannot go together");
    expect_refusal("mazewright-cli book --walls cut -o a.pdf", 2, "--walls has no effect");
    expect_output("ls", "");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/building/every-grid", test_every_grid);
    g_test_add_func("/building/sizes-and-kerf", test_sizes_and_kerf);
    g_test_add_func("/building/cut-pictures", test_cut_pictures);
    g_test_add_func("/building/plotter-draws-only-hairlines", test_plotter_draws_only_hairlines);
    g_test_add_func("/building/refusals", test_refusals);
    return g_test_run();
}
