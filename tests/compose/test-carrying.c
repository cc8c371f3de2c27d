/* A design survives a new size, another grid, and being mirrored or rotated. */
#include "../core/probe.h"
#include "analysis/search-tree.h"
#include "carrying/carry-design.h"
#include "constraints/route.h"
#include "fixture.h"
#include "judge.h"
#include "layer/false-paths.h"
#include "maze/boundary.h"
#include "mending.h"
#include "placing.h"
#include "reshape.h"
#include "transform/turn-maze.h"

static MwDesign *rich_design(void)
{
    MwDesign *design = fixture_design("size=16 edge=stepped 'route=0,1 13,1 13,15'");
    MwMaze *maze = design->maze;
    g_autofree char *logo = fixture_logo();
    g_autofree guint8 *marks = g_new0(guint8, maze->grid->slots);
    g_autoptr(MwCellList) route = mw_design_find_route(design);
    g_autoptr(MwCellList) decoy = mw_route_trace(maze, "3,1 3,9", NULL);
    for (int i = 0; i < 9; i++) {
        mw_maze_set_solid(maze, probe_cell(maze, i % 3, 13 + i / 3), TRUE);
        marks[probe_cell(maze, 5 + i % 3, 12 + i / 3)] = TRUE;
    }
    g_assert_true(mw_maze_allow_locks(maze, NULL) && mw_false_path_add(maze, decoy, route) &&
                  mw_place_color(maze, marks, MW_BLACK, NULL) &&
                  mw_place_picture((MwPlacer){design, route}, (MwPoint){8, 6}, 4, logo, NULL) &&
                  mw_place_text((MwPlacer){design, route}, (MwPoint){10.5, 11.5}, "X", NULL));
    mw_maze_set_open(maze, mw_edge(probe_cell(maze, 10, 13), MW_EAST), FALSE);
    mw_maze_set_locked(maze, mw_edge(probe_cell(maze, 10, 13), MW_EAST), TRUE);
    g_assert_true(mw_design_mend(design, (MwMending){.route = route}, NULL, NULL));
    return design;
}

static MwDesign *remake(const MwDesign *old, const char *name, const char *value, MwLosses *losses)
{
    MwDesign *design = mw_design_copy_settings(old);
    g_autoptr(GError) error = NULL;
    g_assert_true(mw_design_set(design, name, value, NULL));
    mw_recipe_adapt(&design->recipe, name);
    mw_design_take_maze(design, mw_make_maze_carrying(design, old, TRUE, losses, NULL, &error));
    g_assert_no_error(error);
    assert_perfect(design->maze);
    return design;
}

/* Returns the place that was there on the grid of 16 by 16. */
static MwPoint same_place(const MwMaze *maze, double x, double y)
{
    return mw_motion_apply(mw_motion_between((MwRect){0, 0, 16, 16}, maze->grid->bounds),
                           (MwPoint){x, y});
}

static double distance_to_line(const MwMaze *maze, const MwCellList *cells, MwPoint point)
{
    double least = HUGE_VAL;
    for (guint32 i = 0; i < cells->len; i++)
        least = fmin(least, mw_point_distance(point, mw_grid_center(maze->grid, cells->at[i])));
    return least;
}

static void test_a_new_size_or_grid(void)
{
    g_autoptr(MwDesign) old = rich_design();
    for (EACH_WORD(change, WORDS("size=16x16", "size=32", "size=23x19", "size=12", "grid=hex",
                                 "grid=weave", "grid=organic"))) {
        g_auto(GStrv) pair = g_strsplit(change, "=", 2);
        MwLosses losses = 0;
        g_test_message("%s", change);
        g_autoptr(MwDesign) design = remake(old, pair[0], pair[1], &losses);
        const MwMaze *maze = design->maze;
        g_autoptr(MwCellList) solution = mw_solve(maze, NULL, NULL);
        g_assert_cmphex(losses, ==, 0);
        g_assert_false(mw_maze_covers(maze, same_place(maze, 1, 15)));
        g_assert_cmpint(mw_item_at(maze, same_place(maze, 8, 6))->kind, ==, MW_ITEM_PICTURE);
        g_assert_cmpfloat(
            mw_point_distance(
                mw_item_center(maze, mw_layer_next(maze->layer, MW_KIND(MW_ITEM_LABEL), NULL)),
                same_place(maze, 10.5, 11.5)),
            <, 1);
        g_assert_nonnull(mw_layer_find(maze->layer, MW_KIND(MW_ITEM_COLOR),
                                       mw_grid_cell_at(maze->grid, same_place(maze, 6.5, 13.5))));
        g_assert_cmpfloat(
            distance_to_line(maze,
                             mw_layer_next(maze->layer, MW_KIND(MW_ITEM_FALSE_PATH), NULL)->cells,
                             same_place(maze, 3.5, 9.5)),
            <, 1);
        g_assert_cmpfloat(distance_to_line(maze, solution, same_place(maze, 13.5, 1.5)), <, 1);
        g_assert_cmpuint(solution->len, <, 3UL * maze->grid->rows);
        probe_assert_ends(maze);
        g_assert_true(mw_maze_end_gap(maze, MW_ENTRY) && mw_maze_end_gap(maze, MW_EXIT));
        g_assert_true(!g_str_equal(change, "size=32") ||
                      (mw_maze_is_locked(maze, mw_edge(probe_cell(maze, 21, 26), MW_EAST)) &&
                       mw_maze_is_locked(maze, mw_edge(probe_cell(maze, 21, 27), MW_EAST))));
    }
}

static void test_what_is_lost_is_named(void)
{
    g_autoptr(MwDesign) old = rich_design();
    MwLosses losses = 0;
    mw_design_free(remake(old, "grid", "tile", &losses));
    g_autofree char *all = mw_losses_describe(losses);
    g_assert_cmpstr(all, ==,
                    "Could not keep: the painted outline, the drawn solution, all of a false path, "
                    "some locks, a picture, a text, a colour");
    mw_design_free(remake(old, "size", "2", &losses));
    g_assert_true(losses & MW_KIND(MW_ITEM_PICTURE));
}

static guint solution_length(const MwMaze *maze)
{
    g_autoptr(MwCellList) solution = mw_solve(maze, NULL, NULL);
    return solution->len;
}

static void test_every_grid_turns(void)
{
    for (EACH_WORD(grid, WORDS("grid=hex size=9x8", "grid=hex size=8x7", "grid=triangle size=10x6",
                               "grid=triangle size=11x7", "grid=circle", "grid=weave",
                               "grid=organic size=12x9", "grid=contour shape=cat",
                               "grid=hex shape=fish", "grid=triangle shape=fish",
                               "grid=circle shape=fish", "entries=3 count-by=2"))) {
        g_autoptr(MwDesign) design = fixture_design("%s", grid);
        const Verdict before = judge(design->maze);
        const guint length = solution_length(design->maze);
        for (MwTurn turn = 0; turn <= MW_TURN_HALF; turn++) {
            const MwPoint entry = mw_point_minus(
                mw_grid_center(design->maze->grid, mw_maze_end_cell(design->maze, MW_ENTRY)),
                mw_rect_center(mw_floor_bounds(design->maze)));
            const MwPoint expected[] = {{-entry.x, entry.y},
                                        {entry.x, -entry.y},
                                        {-entry.y, entry.x},
                                        {entry.y, -entry.x},
                                        {-entry.x, -entry.y}};
            MwLosses losses = 0;
            g_test_message("%s, turn %d", grid, turn);
            const gboolean possible = mw_grid_can_turn(design->maze->grid, turn);
            g_assert_cmpint(mw_design_turn(design, turn, &losses, NULL, NULL), ==, possible);
            const MwPoint now = mw_point_minus(
                mw_grid_center(design->maze->grid, mw_maze_end_cell(design->maze, MW_ENTRY)),
                mw_rect_center(mw_floor_bounds(design->maze)));
            g_assert_cmpfloat(mw_point_distance(now, possible ? expected[turn] : entry), <,
                              design->maze->grid->type->is_disc ? 1.5 : 0.01);
            const Verdict after = judge(design->maze);
            g_assert_true(memcmp(&after, &before, sizeof before) == 0);
            g_assert_cmpuint(solution_length(design->maze), ==, length);
            g_autoptr(MwDesign) saved = fixture_reopen(design, MW_FORMAT_MZW);
            g_assert_true(mazes_equal(saved->maze, design->maze));
        }
    }
}

static void test_things_turn_with_the_maze(void)
{
    g_autoptr(MwDesign) design = rich_design();
    MwLosses losses = 0;
    g_assert_true(mw_design_turn(design, MW_TURN_RIGHT, &losses, NULL, NULL));
    assert_perfect(design->maze);
    g_assert_cmphex(losses, ==, 0);
    g_assert_cmpint(mw_item_at(design->maze, (MwPoint){10, 8})->kind, ==, MW_ITEM_PICTURE);
    g_assert_cmpstr(mw_item_at(design->maze, (MwPoint){4.5, 10.5})->text, ==, "X");
    g_assert_nonnull(mw_layer_find(design->maze->layer, MW_KIND(MW_ITEM_FALSE_PATH),
                                   probe_cell(design->maze, 6, 3)));
    g_assert_cmpuint(solution_length(design->maze), ==, 28);
}

/* The tip of a heart that is upside down is at the top, and its notch at the bottom. */
static void test_a_turned_outline_stays_turned(void)
{
    for (EACH_WORD(edge, WORDS("smooth", "stepped"))) {
        g_autoptr(MwDesign) old = fixture_design("shape=heart size=20 edge=%s", edge);
        MwLosses losses = 0;
        g_assert_true(mw_design_turn(old, MW_TURN_HALF, &losses, NULL, NULL));
        g_autoptr(MwDesign) design = remake(old, "size", "30", &losses);
        g_assert_true(mw_maze_covers(design->maze, (MwPoint){6, 24}) &&
                      !mw_maze_covers(design->maze, (MwPoint){6, 6}));
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/carrying/a-new-size-or-grid", test_a_new_size_or_grid);
    g_test_add_func("/carrying/what-is-lost-is-named", test_what_is_lost_is_named);
    g_test_add_func("/carrying/every-grid-turns", test_every_grid_turns);
    g_test_add_func("/carrying/things-turn-with-the-maze", test_things_turn_with_the_maze);
    g_test_add_func("/carrying/a-turned-outline-stays-turned", test_a_turned_outline_stays_turned);
    return g_test_run();
}
