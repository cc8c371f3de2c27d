/* The algorithms for grids with walls are what their names say, and obey their settings. */
#include "probe.h"

#include "make-maze.h"
#include "maze/seed.h"

static const char *name_of(MwAlgorithm algorithm)
{
    return mw_algorithm_choice(algorithm)->name;
}

static MwMaze *carve(MwSize size, MwCarving carving, guint64 seed)
{
    MwMaze *maze = mw_maze_new_sized(MW_GRID_SQUARE, size, NULL);
    MwRandom random = mw_random_new(seed, MW_STREAM_WALLS);
    g_assert_true(mw_carve(maze, carving, &random, NULL, NULL));
    return maze;
}

static void test_perfect_at_every_size(void)
{
    for (MwAlgorithm algorithm = 0; algorithm < MW_ALGORITHM_ACYCLIC; algorithm++) {
        for (guint seed = 0; seed < 3000; seed++) {
            const MwSize size = {1 + seed % 13, 1 + seed / 13 % 11};
            g_autoptr(MwMaze) maze =
                carve(size, (MwCarving){algorithm, seed % 3, seed % 101}, seed);
            assert_perfect(maze);
            g_assert_cmpuint(mw_maze_count_floor(maze), ==, maze->grid->cell_count);
        }
    }
}

static void test_seed_fixes_the_maze(void)
{
    for (MwAlgorithm algorithm = 0; algorithm < MW_ALGORITHMS; algorithm++) {
        const char *grid = mw_algorithm_makes_tiles(algorithm) ? "tile" : "weave";
        MwMaze *mazes[3];
        for (guint i = 0; i < 3; i++)
            mazes[i] = probe_maze("grid=%s algorithm=%s seed=%s", grid, name_of(algorithm),
                                  i < 2 ? "otter" : "otters");
        g_assert_true(mazes_equal(mazes[0], mazes[1]));
        g_assert_false(mazes_equal(mazes[0], mazes[2]));
        for (guint i = 0; i < 3; i++)
            mw_maze_unref(mazes[i]);
    }
}

static double dead_end_percent(MwCarving carving)
{
    g_autoptr(MwMaze) maze = carve((MwSize){200, 200}, carving, 1);
    return judge(maze).dead_ends / 400.0;
}

/* These shares tell a true implementation from a look-alike. */
static void test_dead_end_shares(void)
{
    static const struct {
        MwAlgorithm algorithm;
        double percent, tolerance;
    } shares[] = {
        {MW_ALGORITHM_BACKTRACKER, 10.0, 0.5},
        {MW_ALGORITHM_PRIM, 35.7, 0.5},
        {MW_ALGORITHM_KRUSKAL, 30.6, 0.5},
        {MW_ALGORITHM_WILSON, 29.45, 0.5},
        {MW_ALGORITHM_ALDOUS_BRODER, 29.45, 0.5},
        {MW_ALGORITHM_HUNT_AND_KILL, 10, 1},
        {MW_ALGORITHM_ELLER, 28, 1},
        {MW_ALGORITHM_SIDEWINDER, 27.8, 0.5},
        {MW_ALGORITHM_BINARY_TREE, 25.0, 0.5},
        {MW_ALGORITHM_DIVISION, 25, 2},
    };
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
        const double percent = dead_end_percent((MwCarving){shares[i].algorithm});
        g_test_message("%s: %.2f%%", name_of(shares[i].algorithm), percent);
        if (fabs(percent - shares[i].percent) > shares[i].tolerance)
            g_test_fail();
    }
}

static guint inner_walls_as_bits(const MwMaze *maze)
{
    guint bits = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        bits = bits << 2 | (maze->cells[cell] >> MW_EAST & 3);
    return bits;
}

static double chi_square_over_3x3(MwAlgorithm algorithm)
{
    const guint expected = 150;
    g_autofree guint *counts = g_new0(guint, 1U << 18);
    for (guint seed = 0; seed < 192 * expected; seed++) {
        g_autoptr(MwMaze) maze = carve((MwSize){3, 3}, (MwCarving){algorithm}, seed);
        counts[inner_walls_as_bits(maze)]++;
    }
    guint kinds = 0;
    double sum = 0;
    for (guint i = 0; i < 1U << 18; i++) {
        kinds += counts[i] > 0;
        sum += counts[i] ? pow((double)counts[i] - expected, 2) / expected : 0;
    }
    g_assert_cmpuint(kinds, ==, 192);
    return sum;
}

/* With 191 degrees of freedom, chance passes 257 once in a thousand. Kruskal, which is nearly
 * uniform, shows that the test can tell. */
static void test_uniformity(void)
{
    g_assert_cmpfloat(chi_square_over_3x3(MW_ALGORITHM_WILSON), <, 257);
    g_assert_cmpfloat(chi_square_over_3x3(MW_ALGORITHM_ALDOUS_BRODER), <, 257);
    g_assert_cmpfloat(chi_square_over_3x3(MW_ALGORITHM_KRUSKAL), >, 257);
}

static double horizontal_share(const char *grid, MwAlgorithm algorithm, const char *bias)
{
    g_autoptr(MwMaze) maze =
        probe_maze("grid=%s size=40x40 algorithm=%s bias=%s", grid, name_of(algorithm), bias);
    guint level = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        level += mw_count_sides(maze->cells[cell] & maze->grid->type->horizontal_sides);
    return level / (2.0 * judge(maze).passages);
}

static void test_bias(void)
{
    for (MwGridKind kind = 0; kind < MW_GRID_KINDS; kind++) {
        const char *grid = mw_grid_choice(kind)->name;
        for (MwAlgorithm algorithm = 0; algorithm < MW_ALGORITHMS; algorithm++) {
            if (!mw_algorithm_check(algorithm, kind, FALSE, NULL))
                continue;
            const double shares[] = {horizontal_share(grid, algorithm, "vertical"),
                                     horizontal_share(grid, algorithm, "none"),
                                     horizontal_share(grid, algorithm, "horizontal")};
            const double least_gain = mw_grid_type(kind)->runs_along ? 0 : 0.02;
            if (shares[1] - shares[0] < 0.02 || shares[2] - shares[1] < least_gain)
                g_test_fail_printf("%s %s: %.2f %.2f %.2f", grid, name_of(algorithm), shares[0],
                                   shares[1], shares[2]);
        }
    }
}

static void test_mix(void)
{
    double last = dead_end_percent((MwCarving){MW_ALGORITHM_GROWING_TREE, .mix = 0});
    g_assert_cmpfloat_with_epsilon(last, 10, 0.5);
    for (guint mix = 5; mix <= 45; mix *= 3) {
        const double percent = dead_end_percent((MwCarving){MW_ALGORITHM_GROWING_TREE, .mix = mix});
        g_assert_cmpfloat(percent, >, last + 1);
        last = percent;
    }
    g_assert_cmpfloat(dead_end_percent((MwCarving){MW_ALGORITHM_GROWING_TREE, .mix = 100}), >, 27);
}

static void test_loops(void)
{
    for (EACH_WORD(grid, WORDS("square", "hex", "circle"))) {
        g_autoptr(MwMaze) plain = probe_maze("grid=%s size=30x30", grid);
        for (guint percent = 20; percent <= 100; percent += 40) {
            g_autoptr(MwMaze) maze = probe_maze("grid=%s size=30x30 loops=%u", grid, percent);
            const Verdict verdict = judge(maze);
            g_assert_cmpuint(verdict.regions, ==, 1);
            g_assert_cmpuint(verdict.loops, ==, probe_changes(plain, maze));
            g_assert_cmpfloat_with_epsilon(verdict.dead_ends,
                                           judge(plain).dead_ends * (100 - percent) / 100.0, 2);
        }
    }
}

static void test_room(void)
{
    for (guint width = 2; width <= 8; width++) {
        g_autoptr(MwMaze) maze = probe_maze("size=15x12 room=%u seed=%u", width, width);
        g_assert_cmpuint(judge(maze).loops, ==, (guint64)(width - 1) * (width - 1));
        g_assert_null(maze->locks);
    }
    for (EACH_WORD(grid, probe_wall_grids)) {
        g_autoptr(MwMaze) maze = probe_maze("grid=%s room=5 exit=center difficulty=hard", grid);
        const MwCell middle = mw_maze_end_cell(maze, MW_EXIT);
        g_assert_cmpuint(judge(maze).regions, ==, 1);
        g_assert_cmphex(maze->cells[middle], ==,
                        maze->grid->mesh ? mw_maze_inner_sides(maze, middle)
                                         : mw_grid_all_sides(maze->grid, middle));
    }
    probe_refusal("size=6 room=5", "leaves no maze");
}

static void test_crossing_density(void)
{
    guint last = 0;
    for (guint percent = 0; percent <= 100; percent += 25) {
        g_autoptr(MwMaze) maze = probe_maze("grid=weave size=60 crossings=%u", percent);
        const guint crossings = judge(maze).crossings;
        assert_perfect(maze);
        g_assert_true(percent ? crossings > last : crossings == 0);
        last = crossings;
    }
}

static void cancel_at_once(double fraction, gpointer cancellable)
{
    g_assert_true(fraction >= 0 && fraction <= 1);
    g_cancellable_cancel(cancellable);
}

static void assert_cancels(const char *settings)
{
    g_autoptr(MwDesign) design = fixture_settings(settings);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    const MwProgress progress = {cancellable, .report = cancel_at_once, .data = cancellable};
    g_assert_null(mw_make_maze(&design->recipe, NULL, &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_cancelling(void)
{
    for (MwAlgorithm algorithm = 0; algorithm < MW_ALGORITHMS; algorithm++) {
        g_autofree char *settings = g_strdup_printf(
            "size=600 grid=%s algorithm=%s",
            mw_algorithm_makes_tiles(algorithm) ? "tile" : "square", name_of(algorithm));
        assert_cancels(settings);
    }
    assert_cancels("size=30 difficulty=expert");
    assert_cancels("picture-text=HI");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/generators/perfect-at-every-size", test_perfect_at_every_size);
    g_test_add_func("/generators/seed-fixes-the-maze", test_seed_fixes_the_maze);
    g_test_add_func("/generators/dead-end-shares", test_dead_end_shares);
    g_test_add_func("/generators/uniformity", test_uniformity);
    g_test_add_func("/generators/bias", test_bias);
    g_test_add_func("/generators/mix", test_mix);
    g_test_add_func("/generators/loops", test_loops);
    g_test_add_func("/generators/room", test_room);
    g_test_add_func("/generators/crossing-density", test_crossing_density);
    g_test_add_func("/generators/cancelling", test_cancelling);
    return g_test_run();
}
