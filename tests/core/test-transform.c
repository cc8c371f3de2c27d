/* Mirroring, rotating, resizing and converting to tiles keep what the designer made. */
#include "probe.h"

#include "analysis/search-tree.h"
#include "tiles/tile-view.h"
#include "transform/resizing.h"
#include "transform/turn-maze.h"

static const char *const grounds[] = {
    "size=11x8",
    "size=11x8 entry=right exit=center",
    "size=13 shape=heart edge=stepped",
    "size=16x12 shape-text=O edge=stepped entry=random exit=farthest",
    "grid=weave size=11x9 crossings=100 exit=center",
    "grid=weave size=14 shape=heart edge=stepped entry=left",
    "grid=tile algorithm=acyclic size=11x8",
    "grid=tile algorithm=acyclic size=11x8 entry=center exit=right",
    NULL,
};

static MwMaze *sample(const char *ground, guint seed)
{
    MwMaze *maze = probe_maze("%s seed=%u", ground, seed);
    MwRandom random = {seed};
    if (!mw_maze_has_tiles(maze) && seed % 2) {
        probe_lock(maze, 3, &random);
        mw_maze_set_locked(maze, maze->ends[MW_ENTRY], TRUE);
    }
    return maze;
}

static guint solution_length(const MwMaze *maze)
{
    g_autoptr(MwCellList) way = mw_solve(maze, NULL, NULL);
    return way->len;
}

static void check_turns(const MwMaze *original, const char *turns)
{
    g_autoptr(MwMaze) maze = mw_maze_copy(original, NULL);
    for (const char *turn = turns; *turn; turn++) {
        g_assert_true(turn == turns || !mazes_equal(maze, original));
        g_autoptr(MwMaze) before = maze;
        maze =
            mw_maze_turn(before, (MwTurn)strcspn("MFRL", (char[]){*turn, 0}), &(MwMotion){0}, NULL);
        assert_perfect(maze);
        probe_assert_ends(maze);
        g_assert_cmpuint(solution_length(maze), ==, solution_length(original));
    }
    g_assert_true(mazes_equal(maze, original));
}

static void test_turns_that_cancel(void)
{
    for (EACH_WORD(ground, grounds)) {
        g_autoptr(MwMaze) maze = sample(ground, 1);
        for (EACH_WORD(turns, WORDS("MM", "FF", "RL", "RRRR", "MFLL", "RMRM")))
            check_turns(maze, turns);
    }
}

static void test_directions(void)
{
    static const MwPosition expected[] = {[MW_TURN_MIRROR] = {3, 0},
                                          [MW_TURN_FLIP] = {1, 2},
                                          [MW_TURN_RIGHT] = {2, 1},
                                          [MW_TURN_LEFT] = {0, 3}};
    g_autoptr(MwMaze) maze = probe_maze("size=5x3 entry=1,0");
    for (MwTurn turn = 0; turn < G_N_ELEMENTS(expected); turn++) {
        g_autoptr(MwMaze) turned = mw_maze_turn(maze, turn, &(MwMotion){0}, NULL);
        g_assert_cmpuint(mw_maze_end_cell(turned, MW_ENTRY), ==,
                         mw_grid_cell(turned->grid, expected[turn]));
    }
}

/* Locks on sides that are still between two cells stay, and so does what they hold. */
static void check_locks(const MwMaze *maze, const MwMaze *resized)
{
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const MwCell same = mw_grid_cell(resized->grid, mw_grid_locate(maze->grid, cell));
        if (!maze->locks || !mw_maze_is_floor(resized, same))
            continue;
        const guint locks = maze->locks[cell] & mw_maze_inner_sides(maze, cell) &
                            mw_maze_inner_sides(resized, same);
        g_assert_cmphex(resized->locks[same] & locks, ==, locks);
        g_assert_cmphex(resized->cells[same] & locks, ==, maze->cells[cell] & locks);
    }
}

static void test_resizing(void)
{
    for (EACH_WORD(ground, grounds)) {
        for (guint seed = 0; seed < 169; seed++) {
            g_autoptr(MwMaze) maze = sample(ground, seed);
            g_autoptr(GError) error = NULL;
            const MwSize size = {5 + seed % 13, 5 + seed / 13};
            g_autoptr(MwMaze) resized = mw_maze_resize(maze, size, seed, NULL, &error);
            if (!resized && maze->locks) {
                probe_message(error, "Locked walls seal off");
                continue;
            }
            g_assert_no_error(error);
            g_assert(resized);
            g_assert_cmpuint(resized->grid->columns, ==, size.columns);
            g_assert_cmpuint(resized->grid->rows, ==, size.rows);
            assert_perfect(resized);
            probe_assert_ends(resized);
            check_locks(maze, resized);
        }
    }
}

static void test_resizing_to_the_smallest(void)
{
    for (EACH_WORD(ground, WORDS("size=6", "grid=weave size=6", "grid=tile algorithm=acyclic"))) {
        for (guint i = 0; i < 90; i++) {
            g_autoptr(MwMaze) maze = probe_maze("%s seed=%u", ground, i);
            g_autoptr(MwMaze) resized =
                mw_maze_resize(maze, (MwSize){1 + i % 3, 1 + i / 3 % 3}, 1, NULL, NULL);
            assert_perfect(resized);
        }
    }
}

static void test_growing_keeps_the_walls(void)
{
    for (EACH_WORD(ground, grounds)) {
        g_autoptr(MwMaze) maze = sample(ground, 1);
        g_autoptr(MwMaze) same = mw_maze_resize(maze, mw_grid_size(maze->grid), 1, NULL, NULL);
        g_autoptr(MwMaze) grown = mw_maze_resize(maze, (MwSize){20, 18}, 1, NULL, NULL);
        g_assert_true(mazes_equal(maze, same));
        if (mw_maze_has_tiles(maze))
            continue;
        MW_FOR_EACH_FLOOR_CELL (cell, maze) {
            const MwCell target = mw_grid_cell(grown->grid, mw_grid_locate(maze->grid, cell));
            g_assert_cmphex((maze->cells[cell] ^ grown->cells[target]) &
                                (mw_maze_inner_sides(maze, cell) | MW_CROSSING),
                            ==, 0);
        }
    }
}

static void test_resizing_keeps_loops(void)
{
    g_autoptr(MwMaze) maze = probe_maze("size=10 loops=100");
    g_autoptr(MwMaze) grown = mw_maze_resize(maze, (MwSize){14, 12}, 1, NULL, NULL);
    g_assert_cmpuint(judge(grown).regions, ==, 1);
    g_assert_cmpuint(judge(grown).loops, ==, judge(maze).loops);
    g_assert_cmpuint(grown->ends[MW_EXIT], ==, mw_edge(probe_cell(grown, 9, 11), MW_SOUTH));
}

static void test_resizing_keeps_a_dungeon_whole(void)
{
    for (guint seed = 0; seed < 100; seed++) {
        g_autoptr(MwMaze) maze = probe_maze("grid=tile algorithm=dungeon size=15 seed=%u", seed);
        g_autoptr(MwMaze) resized =
            mw_maze_resize(maze, (MwSize){10 + seed % 10, 10 + seed / 10}, 1, NULL, NULL);
        g_assert_cmpuint(judge(resized).regions, ==, 1);
        probe_assert_ends(resized);
    }
}

static void test_to_tiles(void)
{
    for (EACH_WORD(ground,
                   WORDS("size=1", "size=1x4", "size=9x6 exit=center", "shape=heart edge=stepped",
                         "shape-text=O edge=stepped entry=random exit=random",
                         "shape=star edge=stepped exit=random"))) {
        for (guint seed = 0; seed < 30; seed++) {
            g_autoptr(MwMaze) maze = probe_maze("%s seed=%u", ground, seed);
            g_autoptr(MwMaze) tiled = mw_maze_to_tiles(maze, NULL);
            const guint gaps = 1 + (mw_maze_end_gap(maze, MW_EXIT) != MW_NO_EDGE);
            g_assert_cmpuint(tiled->grid->columns, ==, 2 * maze->grid->columns + 1);
            assert_perfect(tiled);
            probe_assert_ends(tiled);
            g_assert_cmpuint(judge(tiled).cells, ==, 2 * judge(maze).cells - 1 + gaps);
            g_assert_cmpuint(solution_length(tiled), ==, 2 * solution_length(maze) - 1 + gaps);
        }
    }
}

static void test_refusals(void)
{
    g_autoptr(MwMaze) hex = probe_maze("grid=hex");
    g_autoptr(MwMaze) weave = probe_maze("grid=weave");
    g_autoptr(GError) error = NULL;
    g_assert_null(mw_maze_turn(hex, MW_TURN_LEFT, &(MwMotion){0}, NULL));
    g_assert_null(mw_maze_to_tiles(weave, NULL));
    g_assert_null(mw_maze_resize(weave, (MwSize){0, 0}, 1, NULL, NULL));
    g_assert_null(mw_maze_resize(hex, (MwSize){5, 5}, 1, NULL, &error));
    probe_message(error, "squares or tiles");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/transform/turns-that-cancel", test_turns_that_cancel);
    g_test_add_func("/transform/directions", test_directions);
    g_test_add_func("/transform/resizing", test_resizing);
    g_test_add_func("/transform/resizing-to-the-smallest", test_resizing_to_the_smallest);
    g_test_add_func("/transform/growing-keeps-the-walls", test_growing_keeps_the_walls);
    g_test_add_func("/transform/resizing-keeps-loops", test_resizing_keeps_loops);
    g_test_add_func("/transform/resizing-a-dungeon", test_resizing_keeps_a_dungeon_whole);
    g_test_add_func("/transform/to-tiles", test_to_tiles);
    g_test_add_func("/transform/refusals", test_refusals);
    return g_test_run();
}
