/* Several entries and exits, symmetry, the room's doors, false paths, and things in the maze. */
#include "../core/probe.h"
#include "analysis/search-tree.h"
#include "constraints/route.h"
#include "fixture.h"
#include "judge.h"
#include "layer/false-ends.h"
#include "layer/false-paths.h"
#include "make-maze.h"
#include "maze/boundary.h"
#include "mending.h"
#include "placing.h"
#include "repair/keep-perfect.h"
#include "repair/repair.h"

#define SEEDS (g_test_slow() ? 40U : 3U)

static const char *const grids[] = {"grid=square",  "grid=hex",    "grid=triangle",
                                    "grid=circle",  "grid=weave",  "grid=organic",
                                    "grid=contour", "shape=heart", NULL};

static guint count_reached(const MwMaze *maze, MwCell start)
{
    g_autofree guint *distances = probe_distances(maze, start);
    guint count = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        count += distances[cell] != PROBE_UNREACHED;
    return count;
}

/* Each endpoint but the true exit has a part of its own, and there is nothing else. */
static void assert_parts(const MwMaze *maze, guint parts, gboolean fair)
{
    const Verdict verdict = judge(maze);
    guint cells = count_reached(maze, mw_maze_end_cell(maze, MW_ENTRY));
    g_assert_true(verdict.solvable);
    g_assert_cmpuint(verdict.regions, ==, parts);
    g_assert_cmpuint(verdict.loops, ==, 0);
    MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS) {
        const guint own = count_reached(maze, mw_edge_cell(item->place));
        g_assert_true(!fair || 2 * parts * own >= verdict.cells);
        g_assert_cmpuint(mw_maze_gap_at(maze, item->place), !=, MW_NO_EDGE);
        cells += own;
    }
    g_assert_cmpuint(cells, ==, verdict.cells);
}

static void test_each_false_end_has_its_share(void)
{
    for (EACH_WORD(grid, grids)) {
        for (EACH_WORD(ends,
                       WORDS("entries=3", "exits=4 entry=center",
                             "entries=2 exits=3 difficulty=hard", "entries=6 algorithm=prim"))) {
            for (guint seed = 0; seed < SEEDS; seed++) {
                g_test_message("%s %s seed=%u", grid, ends, seed);
                g_autoptr(MwDesign) design = fixture_design("%s %s seed=%u", grid, ends, seed);
                g_autoptr(MwAnalysis) analysis =
                    mw_analyse(design->maze, MW_ANALYSE_FAULTS, NULL, NULL);
                assert_parts(design->maze,
                             design->recipe.end_counts[0] + design->recipe.end_counts[1] - 1, TRUE);
                g_assert_true(mw_analysis_is_perfect(analysis) && !analysis->faults &&
                              analysis->spare_gaps == 0);
            }
        }
    }
    probe_refusal("size=3 entries=6", "no room");
    probe_refusal("entries=2 entry=center", "on the border");
}

/* With any other entry declared the true one, a puzzle must be the same file. */
static void test_no_puzzle_tells_the_true_end(void)
{
    guint wins[3] = {0};
    for (guint seed = 0; seed < 60; seed++) {
        g_autoptr(MwMaze) maze = probe_maze("size=12 entries=3 seed=%u", seed);
        for (guint i = 0; i < 3; i++)
            wins[i] += mw_list_ends(maze, MW_ENTRY).places[i] == maze->ends[MW_ENTRY];
    }
    g_assert_cmpuint(MIN(MIN(wins[0], wins[1]), wins[2]), >=, 12);
    g_autoptr(MwDesign) design =
        fixture_design("size=12 entries=3 exits=2 entry-label=Go count-by=2");
    g_autoptr(MwDesign) other = mw_design_copy(design);
    g_assert_true(mw_maze_make_writable(&other->maze, NULL));
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwItem *item =
            mw_layer_next(other->maze->layer, MW_KIND(mw_false_end_kind(end)), NULL);
        const MwItem was_true = {item->kind, other->maze->ends[end]};
        other->maze->ends[end] = item->place;
        mw_layer_remove(&other->maze->layer, item);
        mw_layer_add(&other->maze->layer, &was_true, 1);
    }
    for (MwFormat format = 0; format < MW_FORMAT_MZW; format++) {
        g_autoptr(GBytes) own = fixture_export(design, format, FALSE);
        g_autoptr(GBytes) swapped = fixture_export(other, format, FALSE);
        g_assert_true(g_bytes_equal(own, swapped));
    }
}

static void test_repair_and_clicks_keep_the_parts(void)
{
    MwRandom random = {7};
    for (EACH_WORD(grid, grids)) {
        g_autoptr(MwMaze) maze = probe_maze("%s entries=3 exits=2", grid);
        g_autoptr(MwMaze) before = mw_maze_copy(maze, NULL);
        g_assert_true(mw_repair(maze, NULL, 0, NULL, NULL));
        g_assert_true(mazes_equal(maze, before));
        for (guint click = 0; click < 80; click++) {
            const MwEdge edge = probe_random_side(maze, &random);
            MwEdge balance = MW_NO_EDGE;
            if (mw_find_balance(maze, (MwBalanceQuery){edge, NULL, G_MAXUINT32}, &balance, NULL,
                                NULL) == MW_BALANCE_FAILED)
                continue;
            mw_maze_set_open(maze, balance, mw_maze_is_open(maze, edge));
            mw_maze_set_open(maze, edge, !mw_maze_is_open(maze, edge));
            assert_parts(maze, 4, FALSE);
        }
        probe_damage(maze, 25, &random);
        g_assert_true(mw_repair(maze, NULL, 0, NULL, NULL));
        assert_parts(maze, 4, FALSE);
    }
}

/* Counts the passages whose counterpart, found by geometry alone, is a wall. */
static guint count_unlike(const MwMaze *maze, MwMotion motion)
{
    const MwPoint middle = mw_rect_center(mw_floor_bounds(maze));
    guint halves = 0;
    motion = mw_motion_pin(motion, middle, middle);
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, cell)) {
            const MwCell image = mw_grid_cell_at(
                maze->grid, mw_motion_apply(motion, mw_grid_center(maze->grid, cell)));
            halves += !mw_maze_is_open(
                maze,
                mw_grid_nearest_side(
                    maze->grid, image,
                    mw_motion_apply(motion, mw_grid_side_middle(maze->grid, mw_edge(cell, side)))));
        }
    }
    return halves / 2;
}

static void test_symmetry(void)
{
    static const struct {
        const char *settings;
        guint seam;
    } cases[] = {{"mirror size=12", 0},
                 {"mirror size=13x9 algorithm=eller", 0},
                 {"half-turn size=13", 0},
                 {"half-turn size=12x9", 0},
                 {"half-turn size=12", 1},
                 {"quarter-turn size=13 difficulty=hard", 0},
                 {"quarter-turn size=12", 3},
                 {"mirror grid=hex size=12", 6},
                 {"half-turn grid=hex size=11", 0},
                 {"half-turn grid=hex size=12", 1},
                 {"mirror grid=triangle size=20x12", 6},
                 {"half-turn grid=triangle size=20x12", 1},
                 {"half-turn grid=circle", 0},
                 {"quarter-turn grid=circle", 14},
                 {"mirror grid=weave size=14", 2},
                 {"quarter-turn grid=weave size=15", 3},
                 {"mirror shape=heart edge=stepped", 2}};
    static const MwMotion motions[] = {[MW_SYMMETRY_MIRROR] = {{-1, 0}, {0, 1}},
                                       [MW_SYMMETRY_HALF_TURN] = {{-1, 0}, {0, -1}},
                                       [MW_SYMMETRY_QUARTER_TURN] = {{0, 1}, {-1, 0}}};
    for (guint i = 0; i < G_N_ELEMENTS(cases) * SEEDS; i++) {
        g_test_message("%s", cases[i / SEEDS].settings);
        g_autoptr(MwDesign) design =
            fixture_design("symmetry=%s seed=%u", cases[i / SEEDS].settings, i);
        assert_perfect(design->maze);
        g_assert_cmpuint(count_unlike(design->maze, motions[design->recipe.symmetry]), <=,
                         cases[i / SEEDS].seam);
    }
    g_autoptr(MwMaze) looped = probe_maze("symmetry=mirror loops=40");
    g_autoptr(MwMaze) divided = probe_maze("symmetry=mirror entries=3");
    g_assert_cmpuint(count_unlike(looped, motions[MW_SYMMETRY_MIRROR]), ==, 0);
    g_assert_cmpuint(count_unlike(divided, motions[MW_SYMMETRY_MIRROR]), <=, 6);
    assert_parts(divided, 3, TRUE);
    probe_refusal("symmetry=quarter-turn grid=hex", "no quarter-turn symmetry");
    probe_refusal("symmetry=mirror grid=organic", "no mirror symmetry");
    probe_refusal("symmetry=quarter-turn size=12x8", "as many rows");
}

static void test_room_doors(void)
{
    for (EACH_WORD(grid, grids)) {
        for (guint doors = 1; doors <= 4; doors++) {
            g_autoptr(MwMaze) maze =
                probe_maze("%s room=4 room-doors=%u difficulty=easy", grid, doors);
            const MwCellList *room = mw_layer_next(maze->layer, MW_KIND(MW_ITEM_ROOM), NULL)->cells;
            guint found = 0;
            for (guint32 i = 0; i < room->len; i++) {
                MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, room->at[i]))
                    found += !mw_cell_list_has_sorted(
                        room, mw_maze_beyond(maze, mw_edge(room->at[i], side)));
            }
            g_assert_cmpuint(found, ==, doors);
            g_assert_cmpuint(judge(maze).regions, ==, 1);
        }
    }
}

static void test_a_route_crosses_itself_on_a_weave(void)
{
    for (guint seed = 0; seed < 10; seed++) {
        g_autoptr(MwMaze) maze =
            probe_maze("grid=weave size=9 'route=0,3 5,3 5,1 3,1 3,8' seed=%u", seed);
        g_autoptr(MwCellList) solution = mw_solve(maze, NULL, NULL);
        g_autofree char *text = mw_route_format(maze->grid, solution);
        assert_perfect(maze);
        g_assert_cmpstr(text, ==,
                        "0,3 1,3 2,3 4,3 5,3 5,2 5,1 4,1 3,1 3,2 3,3 3,4 3,5 3,6 3,7 3,8");
    }
    probe_refusal("grid=weave size=9 'route=0,3 5,3 5,1 3,1 3,3 0,3'", "crosses itself");
    probe_refusal("size=9 'route=0,3 5,3 5,1 3,1 3,8'", "crosses itself");
}

static void assert_is_decoy(const MwMaze *maze, const MwCellList *path)
{
    g_autoptr(MwCellList) solution = mw_solve(maze, NULL, NULL);
    assert_perfect(maze);
    for (guint32 i = 1; i < path->len; i++) {
        g_assert_true(
            mw_maze_is_open(maze, mw_route_side_between(maze->grid, path->at[i - 1], path->at[i])));
        g_assert_cmpuint(mw_cell_list_index(solution, path->at[i]), ==, solution->len);
    }
}

static void test_a_false_path_stays_false(void)
{
    MwRandom random = {3};
    for (EACH_WORD(grid, WORDS("grid=square", "grid=hex", "grid=weave", "grid=organic"))) {
        g_autoptr(MwDesign) design = fixture_design("%s size=14", grid);
        g_autoptr(MwCellList) path = mw_route_trace(design->maze, "2,2 10,10", NULL);
        g_assert_true(mw_maze_allow_locks(design->maze, NULL));
        g_assert_cmpuint(mw_false_path_add(design->maze, path, NULL), ==, path->len);
        g_assert_true(mw_design_mend(design, (MwMending){0}, NULL, NULL));
        for (EACH_WORD(change, WORDS("seed=2", "algorithm=prim", "difficulty=easy",
                                     "difficulty=expert", "count-by=2"))) {
            g_auto(GStrv) pair = g_strsplit(change, "=", 2);
            assert_is_decoy(design->maze, path);
            g_assert_true(mw_design_set(design, pair[0], pair[1], NULL));
            mw_design_take_maze(design, mw_make_maze(&design->recipe, design->maze, NULL, NULL));
        }
        for (guint click = 0; click < 150; click++) {
            const MwEdge edge = probe_random_side(design->maze, &random);
            MwEdge balance = MW_NO_EDGE;
            if (mw_find_balance(design->maze, (MwBalanceQuery){edge, NULL, G_MAXUINT32}, &balance,
                                NULL, NULL) == MW_BALANCE_FOUND) {
                mw_maze_set_open(design->maze, balance, mw_maze_is_open(design->maze, edge));
                mw_maze_set_open(design->maze, edge, !mw_maze_is_open(design->maze, edge));
            }
            assert_is_decoy(design->maze, path);
        }
    }
}

static void test_things_on_every_grid(void)
{
    g_autofree char *logo = fixture_logo();
    for (EACH_WORD(grid, grids)) {
        g_autoptr(MwDesign) design = fixture_design("%s", grid);
        const MwPoint middle = mw_rect_center(mw_floor_bounds(design->maze));
        const guint cells = judge(design->maze).cells;
        g_assert_true(mw_place_picture((MwPlacer){design}, middle, 5, logo, NULL));
        g_assert_false(
            mw_place_picture((MwPlacer){design}, (MwPoint){middle.x + 2, middle.y}, 3, logo, NULL));
        g_assert_true(
            mw_place_text((MwPlacer){design}, (MwPoint){middle.x - 5, middle.y - 2}, "7", NULL));
        g_assert_true(mw_place_text((MwPlacer){design}, (MwPoint){middle.x, middle.y + 5},
                                    "Grandma & <Co>", NULL));
        g_assert_true(mw_design_mend(design, (MwMending){0}, NULL, NULL));
        assert_perfect(design->maze);
        g_assert_cmpuint(judge(design->maze).cells, <, cells - 14);
        g_autofree char *svg = fixture_export_text(design, MW_FORMAT_SVG, FALSE);
        g_assert_true(strstr(svg, "<image") && strstr(svg, ">7<") &&
                      strstr(svg, "Grandma &amp; &lt;Co&gt;"));
        g_autoptr(MwDesign) saved = fixture_reopen(design, MW_FORMAT_MZW);
        g_autoptr(MwDesign) imported = fixture_reopen(design, MW_FORMAT_JSON);
        g_assert_true(mazes_equal(saved->maze, design->maze));
        g_assert_cmpuint(probe_changes(imported->maze, design->maze), ==, 0);
        g_assert_cmpuint(judge(imported->maze).cells, ==, judge(design->maze).cells);
        mw_design_take_maze(saved, mw_make_maze(&saved->recipe, saved->maze, NULL, NULL));
        assert_perfect(saved->maze);
        g_assert_true(mw_layer_equal(saved->maze->layer, design->maze->layer));
        mw_item_remove(design->maze, mw_item_at(design->maze, middle));
        mw_item_remove(design->maze,
                       mw_layer_next(design->maze->layer, MW_KIND(MW_ITEM_SIGN), NULL));
        g_assert_cmpuint(judge(design->maze).cells, ==, cells);
    }
}

static void test_several_ends_come_back_from_json(void)
{
    for (guint seed = 0; seed < 6; seed++) {
        g_autoptr(MwDesign) design = fixture_design("entries=3 exits=2 seed=%u", seed);
        g_autoptr(MwDesign) imported = fixture_reopen(design, MW_FORMAT_JSON);
        g_assert_true(mazes_equal(imported->maze, design->maze));
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/designs/each-false-end-has-its-share", test_each_false_end_has_its_share);
    g_test_add_func("/designs/no-puzzle-tells-the-true-end", test_no_puzzle_tells_the_true_end);
    g_test_add_func("/designs/repair-and-clicks-keep-the-parts",
                    test_repair_and_clicks_keep_the_parts);
    g_test_add_func("/designs/symmetry", test_symmetry);
    g_test_add_func("/designs/room-doors", test_room_doors);
    g_test_add_func("/designs/a-route-crosses-itself-on-a-weave",
                    test_a_route_crosses_itself_on_a_weave);
    g_test_add_func("/designs/a-false-path-stays-false", test_a_false_path_stays_false);
    g_test_add_func("/designs/things-on-every-grid", test_things_on_every_grid);
    g_test_add_func("/designs/several-ends-come-back-from-json",
                    test_several_ends_come_back_from_json);
    return g_test_run();
}
