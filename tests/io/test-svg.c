/* SVG as a plotter reads it: true size, named groups, and each wall once in the fewest strokes. */
#include "fixture.h"

typedef struct {
    guint strokes, arcs;
    double length;
} Plot;

static double next_number(const char **data)
{
    char *end = NULL;
    const double number = g_ascii_strtod(*data, &end);
    g_assert_true(end != *data);
    *data = end;
    return number;
}

static double arc_length(double chord, double radius)
{
    return 2 * radius * asin(MIN(1, chord / 2 / radius));
}

static void plot_path(Plot *plot, const char *data)
{
    while (*data != '"') {
        const char command = *data++;
        double radius = 0;
        g_assert_nonnull(strchr("Mhvlaz", command));
        for (guint i = 0; command == 'a' && i < 5; i++) {
            const double number = next_number(&data);
            radius = i == 0 ? number : radius;
        }
        const double x = strchr("vz", command) ? 0 : next_number(&data);
        const double y = strchr("hz", command) ? 0 : next_number(&data);
        plot->strokes += command == 'M';
        plot->arcs += command == 'a';
        if (command != 'M')
            plot->length += radius > 0 ? arc_length(hypot(x, y), radius) : hypot(x, y);
    }
}

static Plot plot_group(const char *svg, const char *name)
{
    g_autofree char *opening = g_strdup_printf("<g id=\"%s\"", name);
    const char *group = strstr(svg, opening);
    g_assert_nonnull(group);
    const char *end = strstr(group, "</g>");
    Plot plot = {0};
    for (const char *path = group; (path = strstr(path, " d=\"")) && path < end;)
        plot_path(&plot, path += strlen(" d=\""));
    return plot;
}

static void toggle_vertex(GHashTable *odd, MwPoint point)
{
    char *key = g_strdup_printf("%ld %ld", lround(point.x * 997), lround(point.y * 997));
    if (g_hash_table_remove(odd, key))
        g_free(key);
    else
        g_hash_table_add(odd, key);
}

/* Every piece of these mazes' walls has a loose end, so a stroke joins each two odd vertices. */
static Plot best_plot(const MwMaze *maze)
{
    const MwGrid *grid = maze->grid;
    g_autoptr(GHashTable) odd = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Plot plot = {0};
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell) & ~(guint)maze->cells[cell]) {
            if (!mw_maze_is_border(maze, mw_edge(cell, side)) &&
                mw_grid_neighbour(grid, cell, side) < cell)
                continue;
            MwPoint ends[2];
            mw_grid_side_ends(grid, mw_edge(cell, side), ends);
            toggle_vertex(odd, ends[0]);
            toggle_vertex(odd, ends[1]);
            const double radius = mw_point_length(ends[0]);
            const double chord = mw_point_distance(ends[0], ends[1]);
            plot.length +=
                grid->kind == MW_GRID_CIRCLE && fabs(radius - mw_point_length(ends[1])) < 0.01
                    ? arc_length(chord, radius)
                    : chord;
        }
    }
    plot.strokes = g_hash_table_size(odd) / 2;
    return plot;
}

static void test_fewest_strokes(void)
{
    static const char *const grounds[] = {"size=1x9",
                                          "size=23x17",
                                          "size=150 algorithm=kruskal",
                                          "grid=hex size=15",
                                          "grid=triangle size=21x12",
                                          "grid=circle size=9",
                                          "shape=heart edge=stepped",
                                          "grid=hex shape=star edge=stepped"};
    for (guint i = 0; i < 4 * G_N_ELEMENTS(grounds); i++) {
        g_autoptr(MwDesign) design = fixture_design("%s seed=%u", grounds[i / 4], i);
        g_autofree char *svg = fixture_export_text(design, MW_FORMAT_SVG, FALSE);
        const Plot plot = plot_group(svg, "walls");
        const Plot best = best_plot(design->maze);
        g_assert_cmpuint(plot.strokes, ==, best.strokes);
        g_assert_cmpfloat_with_epsilon(plot.length, best.length, 0.1);
        g_assert_cmpint(plot.arcs > 0, ==, design->maze->grid->kind == MW_GRID_CIRCLE);
    }
}

static void test_true_size(void)
{
    g_autoptr(MwDesign) design =
        fixture_design("size=10x5 cell-size=5mm wall-width=1mm margin=2mm markers=none");
    g_autofree char *svg = fixture_export_text(design, MW_FORMAT_SVG, FALSE);
    g_assert_nonnull(strstr(svg, "width=\"55mm\" height=\"30mm\" viewBox=\"-0.5 -0.5 11 6\""));
    g_assert_nonnull(strstr(svg, "stroke-width=\"0.2\" stroke-linecap=\"square\""));
    g_assert_null(strstr(svg, "transform"));
}

static void test_groups(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=9x7 floor-color=pink center-lines=true");
    g_autofree char *svg = fixture_export_text(design, MW_FORMAT_SVG, TRUE);
    g_assert_cmpuint(plot_group(svg, "solution").strokes, ==, 1);
    g_assert_cmpuint(plot_group(svg, "entry").strokes, ==, 1);
    g_assert_cmpuint(plot_group(svg, "exit").strokes, ==, 1);
    g_assert_cmpfloat_with_epsilon(plot_group(svg, "floor").length, 2 * (9 + 7), 1e-6);
    /* Every passage, and half a cell out to each gap. */
    g_assert_cmpfloat_with_epsilon(plot_group(svg, "center-lines").length, 9 * 7 - 1 + 1, 1e-6);
}

/* A tunnel is one passage, of which half a cell shows on each side of the bridge. */
static void test_center_lines_reach_tunnels(void)
{
    g_autoptr(MwDesign) design =
        fixture_design("grid=weave size=9x7 crossings=100 center-lines=true");
    g_autofree char *svg = fixture_export_text(design, MW_FORMAT_SVG, FALSE);
    g_assert_cmpfloat_with_epsilon(plot_group(svg, "center-lines").length, 9 * 7, 1e-6);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/svg/fewest-strokes", test_fewest_strokes);
    g_test_add_func("/svg/true-size", test_true_size);
    g_test_add_func("/svg/groups", test_groups);
    g_test_add_func("/svg/center-lines-reach-tunnels", test_center_lines_reach_tunnels);
    return g_test_run();
}
