/* Repair changes the least that it can; painting and regenerating leave a sound maze. */
#include "probe.h"

#include "make-maze.h"
#include "repair/repair.h"
#include "repair/spanning.h"
#include "tiles/tile-view.h"

static MwMaze *repaired(const MwMaze *maze, const MwPoint *focus)
{
    g_autoptr(GError) error = NULL;
    MwMaze *copy = mw_maze_copy(maze, NULL);
    mw_repair(copy, focus, 1, NULL, &error);
    g_assert_no_error(error);
    assert_perfect(copy);
    g_assert_cmpint(memcmp(copy->ends, maze->ends, sizeof maze->ends), ==, 0);
    return copy;
}

static void test_count(void)
{
    MwRandom random = {1};
    for (EACH_WORD(grid, probe_wall_grids)) {
        for (guint seed = 0; seed < 200; seed++) {
            g_autoptr(MwMaze) maze = probe_maze("grid=%s size=14x12 seed=%u shape=%s", grid, seed,
                                                seed % 4 ? "none" : "heart");
            probe_lock(maze, seed % 3 * 4, &random);
            probe_damage(maze, seed % 50, &random);
            const Verdict verdict = judge(maze);
            g_autoptr(MwMaze) whole = repaired(maze, seed % 2 ? &(MwPoint){3, 3} : NULL);
            g_assert_cmpuint(probe_changes(maze, whole), ==, verdict.loops + verdict.regions - 1);
            probe_assert_locks_kept(maze, whole);
        }
    }
}

static void set_sides(MwMaze *maze, const MwEdges *sides, guint open)
{
    for (guint i = 0; i < sides->count; i++)
        mw_maze_set_open(maze, sides->edges[i], (open >> i & 1) != 0);
}

/* For every state of the walls, no perfect maze at all is nearer than the repaired one. */
static void check_minimal(MwGridKind kind, MwSize size)
{
    g_autoptr(MwMaze) maze = mw_maze_new_sized(kind, size, NULL);
    g_autoptr(GArray) perfect = g_array_new(FALSE, FALSE, sizeof(guint));
    g_auto(MwEdges) sides = {0};
    g_assert_true(mw_edges_collect(&sides, maze, FALSE, NULL));
    for (guint state = 0; state < 1U << sides.count; state++) {
        set_sides(maze, &sides, state);
        if (judge(maze).regions == 1 && judge(maze).loops == 0)
            g_array_append_val(perfect, state);
    }
    for (guint state = 0; state < 1U << sides.count; state++) {
        int fewest = G_MAXINT;
        for (guint i = 0; i < perfect->len; i++)
            fewest = MIN(fewest, __builtin_popcount(state ^ g_array_index(perfect, guint, i)));
        set_sides(maze, &sides, state);
        g_autoptr(MwMaze) whole = repaired(maze, NULL);
        g_assert_cmpint(probe_changes(maze, whole), ==, fewest);
    }
}

static void test_minimal(void)
{
    check_minimal(MW_GRID_SQUARE, (MwSize){3, 3});
    check_minimal(MW_GRID_HEX, (MwSize){3, 2});
    check_minimal(MW_GRID_TRIANGLE, (MwSize){5, 2});
    check_minimal(MW_GRID_CIRCLE, (MwSize){2, 0});
}

static void test_focus(void)
{
    g_autoptr(MwMaze) maze = probe_maze("size=30");
    MwRandom random = {1};
    for (guint i = 0; i < 100; i++) {
        g_autoptr(MwMaze) broken = mw_maze_copy(maze, NULL);
        const MwEdge edge = probe_random_side(maze, &random);
        const MwPoint focus = mw_grid_side_middle(maze->grid, edge);
        mw_maze_set_open(broken, edge, !mw_maze_is_open(maze, edge));
        g_autoptr(MwMaze) whole = repaired(broken, &focus);
        g_assert_true(mazes_equal(whole, maze));
    }
}

static void test_tiles(void)
{
    MwRandom random = {1};
    guint damage = 0;
    guint changes = 0;
    guint worst = 0;
    for (guint seed = 0; seed < 1200; seed++) {
        g_autoptr(MwMaze) source = probe_maze(
            "seed=%u %s", seed, seed % 2 ? "size=10" : "grid=tile algorithm=acyclic size=20");
        g_autoptr(MwMaze) maze = mw_maze_to_tiles(source, NULL);
        const guint count = seed / 2 % 12;
        probe_damage(maze, count, &random);
        g_autoptr(MwMaze) whole = repaired(maze, NULL);
        if (judge(maze).regions == 1 && judge(maze).loops == 0)
            g_assert_true(mazes_equal(maze, whole));
        damage += count;
        changes += probe_changes(maze, whole);
        worst = MAX(worst, probe_changes(maze, whole));
    }
    g_test_message("%u tiles damaged, %u changed, at worst %u", damage, changes, worst);
    g_assert_cmpuint(changes, <, damage * 3 / 2);
    g_assert_cmpuint(worst, <, 40);
}

static void test_blanks(void)
{
    for (EACH_WORD(ground, WORDS("shape=heart", "grid=weave", "grid=circle exit=center",
                                 "grid=tile algorithm=dungeon", "grid=tile algorithm=acyclic"))) {
        g_autoptr(MwMaze) pattern = probe_maze("%s", ground);
        for (gboolean open = FALSE; open <= TRUE; open++) {
            g_autoptr(MwMaze) blank = mw_make_uniform(pattern, open, NULL);
            g_assert_cmpuint(judge(blank).regions, ==, open ? 1 : judge(blank).cells);
            g_autoptr(MwMaze) whole = repaired(blank, NULL);
            probe_assert_ends(whole);
        }
    }
}

static void test_painting(void)
{
    MwRandom random = {1};
    for (EACH_WORD(grid, WORDS("square", "hex", "triangle", "circle", "weave"))) {
        g_autoptr(MwMaze) maze = probe_maze("grid=%s size=9x8", grid);
        for (guint strokes = 0; strokes < 1500;) {
            const MwCell cell = mw_random_below(&random, maze->grid->slots);
            if (!mw_grid_contains(maze->grid, cell))
                continue;
            const gboolean solid = mw_random_percent(&random, strokes++ % 500 / 8);
            const MwPoint focus = mw_grid_center(maze->grid, cell);
            mw_maze_set_solid(maze, cell, solid);
            g_assert_true(mw_maze_is_floor(maze, cell) != solid);
            judge(maze);
            g_assert_true(mw_repair(maze, &focus, 1, NULL, NULL));
            assert_perfect(maze);
        }
    }
}

static void check_region(const char *grid, MwAlgorithm algorithm, MwRandom *random)
{
    g_autoptr(MwMaze) before =
        probe_maze("grid=%s size=20x16 shape=%s", grid, algorithm % 2 ? "heart" : "none");
    probe_lock(before, 20, random);
    g_autoptr(MwMaze) maze = mw_maze_copy(before, NULL);
    g_autofree guint8 *region = g_new0(guint8, maze->grid->slots);
    const MwPoint middle = mw_rect_center(maze->grid->bounds);
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        region[cell] = mw_point_distance(middle, mw_grid_center(maze->grid, cell)) < 5 ||
                       mw_random_percent(random, 10);
    const gboolean done =
        mw_regenerate_region(maze, region, (MwCarving){algorithm}, NULL, 7, NULL, NULL);
    g_assert_true(done == mw_algorithm_check(algorithm, maze->grid->kind, FALSE, NULL));
    g_assert_true(mazes_equal(before, maze) != done);
    assert_perfect(maze);
    probe_assert_locks_kept(before, maze);
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        g_assert_true(region[cell] || maze->cells[cell] == before->cells[cell]);
}

static void test_regions(void)
{
    MwRandom random = {1};
    for (EACH_WORD(grid, probe_wall_grids)) {
        for (MwAlgorithm algorithm = 0; algorithm < MW_ALGORITHMS; algorithm++)
            check_region(grid, algorithm, &random);
    }
}

static void test_mixed_textures(void)
{
    g_autoptr(MwMaze) maze = probe_maze("size=60");
    g_autofree guint8 *region = g_new0(guint8, maze->grid->slots);
    guint dead_ends[2] = {0};
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        region[cell] = mw_grid_locate(maze->grid, cell).column < 30;
    g_assert_true(
        mw_regenerate_region(maze, region, (MwCarving){MW_ALGORITHM_PRIM}, NULL, 1, NULL, NULL));
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        dead_ends[region[cell]] += mw_count_sides(maze->cells[cell]) == 1;
    g_assert_cmpuint(dead_ends[1] / 3, >, dead_ends[0]);
}

static void test_refusals(void)
{
    g_autoptr(MwMaze) maze = probe_maze("grid=tile algorithm=acyclic");
    g_autofree guint8 *region = g_new0(guint8, maze->grid->slots);
    g_autoptr(GError) error = NULL;
    g_assert_false(mw_regenerate_region(maze, region, (MwCarving){MW_ALGORITHM_ACYCLIC}, NULL, 1,
                                        NULL, &error));
    probe_message(error, "tile");
    g_clear_error(&error);
    MW_FOR_EACH_FLOOR_CELL (tile, maze)
        mw_maze_set_solid(maze, tile, TRUE);
    g_assert_false(mw_repair(maze, NULL, 1, NULL, &error));
    probe_message(error, "no floor");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/repair/count", test_count);
    g_test_add_func("/repair/minimal", test_minimal);
    g_test_add_func("/repair/focus", test_focus);
    g_test_add_func("/repair/tiles", test_tiles);
    g_test_add_func("/repair/blanks", test_blanks);
    g_test_add_func("/repair/painting", test_painting);
    g_test_add_func("/repair/regions", test_regions);
    g_test_add_func("/repair/mixed-textures", test_mixed_textures);
    g_test_add_func("/repair/refusals", test_refusals);
    return g_test_run();
}
