/* Edits that keep a maze perfect, and that the history takes back to the byte. */
#include "probe.h"

#include "constraints/crossings.h"
#include "repair/keep-perfect.h"
#include "repair/repair.h"
#include "undo-history.h"

static void toggle(MwMaze *maze, MwEdge edge)
{
    mw_maze_set_open(maze, edge, !mw_maze_is_open(maze, edge));
}

static MwBalance balance_of(const MwMaze *maze, MwEdge edge, MwEdge *balance, GError **error)
{
    return mw_find_balance(maze, (MwBalanceQuery){edge, NULL, G_MAXUINT32}, balance, NULL, error);
}

/* By brute force: how far the nearest side lies that makes up for the toggle. */
static double nearest_balance(const MwMaze *maze, MwEdge toggled)
{
    g_autoptr(MwMaze) trial = mw_maze_copy(maze, NULL);
    const MwPoint focus = mw_grid_side_middle(maze->grid, toggled);
    double least = HUGE_VAL;
    toggle(trial, toggled);
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell)) {
            const MwEdge edge = mw_edge(cell, side);
            const double distance = mw_point_distance(focus, mw_grid_side_middle(maze->grid, edge));
            if (distance < 1e-6 || distance >= least || mw_maze_is_pinned(maze, edge))
                continue;
            toggle(trial, edge);
            if (judge(trial).regions == 1 && judge(trial).loops == 0)
                least = distance;
            toggle(trial, edge);
        }
    }
    return least;
}

static void replay(MwHistory *history, MwDesign *design, gboolean forward)
{
    for (MwChange *change; (change = mw_history_peek(history, forward));) {
        g_assert_true(mw_change_flip(change, design, NULL));
        mw_history_move(history, forward);
    }
}

static void test_ten_thousand_edits(gconstpointer grid)
{
    g_autoptr(MwDesign) design = fixture_design("grid=%s size=10x9", (const char *)grid);
    g_autoptr(MwHistory) history = mw_history_new();
    MwMaze *maze = design->maze;
    g_autoptr(MwMaze) first = mw_maze_copy(maze, NULL);
    MwRandom random = {1};
    for (guint edits = 0; edits < 10000;) {
        const MwEdge edge = probe_random_side(maze, &random);
        const gboolean was_open = mw_maze_is_open(maze, edge);
        MwEdge balance = MW_NO_EDGE;
        if (balance_of(maze, edge, &balance, NULL) != MW_BALANCE_FOUND)
            continue;
        mw_edit_begin(maze);
        toggle(maze, edge);
        toggle(maze, balance);
        mw_history_push(history, (MwChange){mw_edit_end(maze)});
        g_assert_true(mw_maze_is_open(maze, edge) != was_open);
        assert_perfect(maze);
        edits++;
    }
    g_autoptr(MwMaze) last = mw_maze_copy(maze, NULL);
    replay(history, design, FALSE);
    g_assert_cmpint(memcmp(maze->cells, first->cells, first->grid->slots), ==, 0);
    replay(history, design, TRUE);
    g_assert_true(mazes_equal(maze, last));
}

static void test_nearest_or_a_reason(void)
{
    MwRandom random = {1};
    guint refusals = 0;
    for (EACH_WORD(grid, probe_wall_grids)) {
        for (guint seed = 0; seed < 150; seed++) {
            g_autoptr(MwMaze) maze = probe_maze("grid=%s size=6x6 seed=%u", grid, seed);
            g_autoptr(GError) error = NULL;
            probe_lock(maze, seed % 8, &random);
            const MwEdge edge = probe_random_side(maze, &random);
            const double nearest = nearest_balance(maze, edge);
            MwEdge balance = MW_NO_EDGE;
            if (balance_of(maze, edge, &balance, &error) == MW_BALANCE_FOUND) {
                g_assert_cmpfloat_with_epsilon(
                    mw_point_distance(mw_grid_side_middle(maze->grid, edge),
                                      mw_grid_side_middle(maze->grid, balance)),
                    nearest, 1e-6);
                continue;
            }
            g_assert_error(error, MW_ERROR, MW_ERROR_IMPOSSIBLE);
            g_assert_true(isinf(nearest));
            refusals++;
        }
    }
    g_assert_cmpuint(refusals, >, 0);
}

static void test_other_outcomes(void)
{
    g_autoptr(MwMaze) maze = probe_maze("size=2 'route=0,0 1,0 1,1 0,1'");
    const MwEdge wall = mw_edge(probe_cell(maze, 0, 0), MW_SOUTH);
    const MwEdge top = mw_edge(probe_cell(maze, 0, 0), MW_EAST);
    g_autoptr(GHashTable) spared = g_hash_table_new(NULL, NULL);
    MwEdge balance = MW_NO_EDGE;
    g_assert_cmpint(mw_find_balance(maze, (MwBalanceQuery){wall, NULL, 1}, &balance, NULL, NULL),
                    ==, MW_BALANCE_UNFINISHED);
    g_hash_table_add(spared, GUINT_TO_POINTER(mw_grid_twin(maze->grid, wall)));
    g_assert_cmpint(mw_find_balance(maze, (MwBalanceQuery){top, spared, 99}, &balance, NULL, NULL),
                    ==, MW_BALANCE_FAILED);
    toggle(maze, wall);
    g_assert_cmpint(balance_of(maze, top, &balance, NULL), ==, MW_BALANCE_NEEDLESS);
    toggle(maze, wall);
    toggle(maze, top);
    g_assert_cmpint(balance_of(maze, wall, &balance, NULL), ==, MW_BALANCE_NEEDLESS);
}

static void test_crossings(void)
{
    g_autoptr(MwDesign) design = fixture_design("grid=weave size=12 crossings=20");
    g_autoptr(MwHistory) history = mw_history_new();
    MwMaze *maze = design->maze;
    g_autoptr(MwMaze) first = mw_maze_copy(maze, NULL);
    MwRandom random = {1};
    for (guint edits = 0; edits < 1500;) {
        const MwCell cell = probe_random_floor(maze, &random);
        const MwPoint focus = mw_grid_center(maze->grid, cell);
        const gboolean had = (maze->cells[cell] & MW_CROSSING) != 0;
        mw_edit_begin(maze);
        if (!mw_crossing_toggle(maze, cell, NULL)) {
            g_assert_null(mw_edit_end(maze));
            continue;
        }
        g_autoptr(MwMaze) repaired = mw_maze_copy(maze, NULL);
        g_assert_true(mw_repair(repaired, &focus, edits++, NULL, NULL));
        g_autoptr(MwEdit) repair = mw_edit_between(maze, repaired);
        mw_history_push(history, (MwChange){mw_edit_end(maze)});
        mw_edit_flip(repair, maze);
        mw_history_push(history, (MwChange){g_steal_pointer(&repair)});
        assert_perfect(maze);
        g_assert_true(had == !(maze->cells[cell] & MW_CROSSING));
    }
    replay(history, design, FALSE);
    g_assert_true(mazes_equal(maze, first));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    for (EACH_WORD(grid, probe_wall_grids)) {
        g_autofree char *path = g_strconcat("/keep-perfect/ten-thousand-edits/", grid, NULL);
        g_test_add_data_func(path, grid, test_ten_thousand_edits);
    }
    g_test_add_func("/keep-perfect/nearest-or-a-reason", test_nearest_or_a_reason);
    g_test_add_func("/keep-perfect/other-outcomes", test_other_outcomes);
    g_test_add_func("/keep-perfect/crossings", test_crossings);
    return g_test_run();
}
