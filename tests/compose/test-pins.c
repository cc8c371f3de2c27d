/* What the designer lays down first is in the finished maze: locks, a route, a hidden picture. */
#include "../core/probe.h"

#include "analysis/analysis.h"
#include "analysis/search-tree.h"
#include "blank-maze.h"
#include "constraints/route.h"
#include "make-maze.h"

static void for_each_offer(void (*check)(MwRecipe *recipe, MwRandom *random))
{
    MwRandom random = {1};
    for (EACH_WORD(grid, probe_wall_grids)) {
        for (guint i = 0; i < 10 * MW_ALGORITHMS; i++) {
            g_autofree char *settings =
                g_strdup_printf("grid=%s size=14x12 seed=%u algorithm=%s shape=%s difficulty=%s",
                                grid, i, mw_algorithm_choice(i / 10)->name,
                                i % 3 ? "none" : "heart", i % 5 ? "any" : "hard");
            g_autoptr(MwDesign) design = fixture_settings(settings);
            if (mw_recipe_check(&design->recipe, NULL))
                check(&design->recipe, &random);
        }
    }
}

static void check_locks_survive(MwRecipe *recipe, MwRandom *random)
{
    const MwAlgorithm algorithm = recipe->carving.algorithm;
    recipe->carving.algorithm = MW_ALGORITHM_PRIM_WALK;
    g_autoptr(MwMaze) pattern = mw_make_maze(recipe, NULL, NULL, NULL);
    probe_lock(pattern, 1 + mw_random_below(random, 60), random);
    mw_maze_set_locked(pattern, pattern->ends[MW_ENTRY], TRUE);
    recipe->carving.algorithm = algorithm;
    mw_recipe_advance_seed(recipe, 1);
    g_autoptr(MwMaze) maze = mw_make_maze(recipe, pattern, NULL, NULL);
    assert_perfect(maze);
    probe_assert_locks_kept(pattern, maze);
    probe_assert_ends(maze);
    g_assert_false(mazes_equal(pattern, maze));
}

static void test_locks_survive(void)
{
    for_each_offer(check_locks_survive);
}

static void test_locked_border(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=6");
    MwMaze *pattern = design->maze;
    g_assert_true(mw_maze_allow_locks(pattern, NULL));
    MW_FOR_EACH_FLOOR_CELL (cell, pattern) {
        MW_FOR_EACH_SIDE (side, 0xF & ~mw_maze_inner_sides(pattern, cell))
            mw_maze_set_locked(pattern, mw_edge(cell, side), TRUE);
    }
    for (EACH_WORD(exit, WORDS("farthest", "random", "right", "5,2", "none"))) {
        g_assert_true(mw_design_set(design, "exit", exit, NULL));
        g_autoptr(MwMaze) maze = mw_make_maze(&design->recipe, pattern, NULL, NULL);
        probe_assert_locks_kept(pattern, maze);
    }
}

static void lock_as(MwMaze *maze, int column, int row, guint sides, gboolean open)
{
    g_assert_true(mw_maze_allow_locks(maze, NULL));
    MW_FOR_EACH_SIDE (side, sides) {
        mw_maze_set_open(maze, mw_edge(probe_cell(maze, column, row), side), open);
        mw_maze_set_locked(maze, mw_edge(probe_cell(maze, column, row), side), TRUE);
    }
}

static void assert_contradiction(const MwDesign *design, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(mw_make_maze(&design->recipe, design->maze, NULL, &error));
    probe_message(error, words);
    g_autoptr(MwAnalysis) analysis = mw_analyse(design->maze, MW_ANALYSE_FAULTS, NULL, NULL);
    g_assert_cmpstr(analysis->lock_conflict, ==, error->message);
}

static void test_contradictions(void)
{
    g_autoptr(MwDesign) sealed = fixture_design("size=8");
    lock_as(sealed->maze, 3, 4, 0xF, FALSE);
    assert_contradiction(sealed, "seal off the area at 3,4");

    g_autoptr(MwDesign) looped = fixture_design("size=8");
    lock_as(looped->maze, 2, 2, 1U << MW_EAST | 1U << MW_SOUTH, TRUE);
    lock_as(looped->maze, 3, 3, 1U << MW_WEST | 1U << MW_NORTH, TRUE);
    assert_contradiction(looped, "loop at 2,3");
}

static void assert_solution(const MwMaze *maze, const MwCellList *route)
{
    g_autoptr(MwCellList) way = mw_solve(maze, NULL, NULL);
    assert_perfect(maze);
    probe_assert_ends(maze);
    g_assert_null(maze->locks);
    g_assert_cmpuint(way->len, ==, route->len);
    g_assert_cmpint(memcmp(way->at, route->at, way->len * sizeof(MwCell)), ==, 0);
}

/* A walk that goes on until it is stuck. */
static MwCellList *draw_route(const MwMaze *maze, MwRandom *random)
{
    MwCellList *route = mw_cell_list_new();
    g_autoptr(MwMaze) unused = mw_maze_copy_outline(maze, NULL);
    for (MwCell cell = probe_random_floor(maze, random);;) {
        const guint sides = mw_maze_inner_sides(unused, cell);
        guint side = 0;
        mw_cell_list_append(route, cell, NULL);
        unused->cells[cell] = MW_SOLID;
        if (!sides)
            return route;
        do
            side = mw_random_below(random, MW_MAX_SIDES);
        while (!(sides >> side & 1));
        cell = mw_grid_neighbour(maze->grid, cell, side);
    }
}

static void check_route(MwRecipe *recipe, MwRandom *random)
{
    g_autoptr(MwMaze) plain = mw_make_maze(recipe, NULL, NULL, NULL);
    g_autoptr(MwCellList) route = draw_route(plain, random);
    g_autofree char *text = mw_route_format(plain->grid, route);
    mw_set_text(&recipe->route, text);
    g_autoptr(MwMaze) maze = mw_make_maze(recipe, NULL, NULL, NULL);
    assert_solution(maze, route);
}

static void test_routes(void)
{
    for_each_offer(check_route);
}

static void test_any_two_waypoints_are_joined(void)
{
    for (EACH_WORD(grid, probe_wall_grids)) {
        g_autoptr(MwMaze) maze = probe_maze("grid=%s size=11x9", grid);
        MwRandom random = {1};
        for (guint i = 0; i < 3000; i++) {
            const MwCell ends[] = {probe_random_floor(maze, &random),
                                   probe_random_floor(maze, &random)};
            g_autoptr(MwCellList) waypoints = mw_cell_list_new();
            for (guint end = 0; end < 2; end++)
                mw_cell_list_append(waypoints, ends[end], NULL);
            g_autofree char *text = mw_route_format(maze->grid, waypoints);
            g_autoptr(GError) error = NULL;
            g_autoptr(MwCellList) route = mw_route_trace(maze, text, &error);
            if (error && ends[0] != ends[1])
                g_error("%s %s: %s", grid, text, error->message);
            g_assert_true((route == NULL) == (ends[0] == ends[1]));
        }
    }
}

static void test_gaps_are_filled_straight(void)
{
    g_autoptr(MwMaze) maze = probe_maze("size=6 'route=0,1 3,1 3,3'");
    g_autoptr(MwCellList) way = mw_solve(maze, NULL, NULL);
    g_autofree char *text = mw_route_format(maze->grid, way);
    g_assert_cmpstr(text, ==, "0,1 1,1 2,1 3,1 3,2 3,3");
}

static void test_loops_leave_a_route_the_one_way(void)
{
    for (guint seed = 0; seed < 10; seed++) {
        g_autoptr(MwDesign) design =
            fixture_design("size=12 loops=100 seed=%u 'route=0,0 9,0 9,2 1,2 1,6 11,6'", seed);
        MwMaze *maze = design->maze;
        g_autoptr(MwCellList) route = mw_route_trace(maze, design->recipe.route, NULL);
        g_assert_cmpuint(judge(maze).loops, >, 2);
        for (guint32 i = 1; i < route->len; i++) {
            const MwEdge step = mw_route_side_between(maze->grid, route->at[i - 1], route->at[i]);
            mw_maze_set_open(maze, step, FALSE);
            g_assert_false(judge(maze).solvable);
            mw_maze_set_open(maze, step, TRUE);
        }
    }
}

static void test_the_doors_of_a_route_count(void)
{
    g_autoptr(MwMaze) maze = probe_maze("size=9 room=3 room-doors=3 'route=0,4 8,4'");
    const MwCellList *room = mw_layer_next(maze->layer, MW_KIND(MW_ITEM_ROOM), NULL)->cells;
    guint doors = 0;
    for (guint32 i = 0; i < room->len; i++) {
        MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, room->at[i]))
            doors +=
                !mw_cell_list_has_sorted(room, mw_grid_neighbour(maze->grid, room->at[i], side));
    }
    g_assert_cmpuint(doors, ==, 3);
    g_assert_cmpuint(judge(maze).loops, ==, 4);
}

static void test_route_refusals(void)
{
    probe_refusal("size=9 'route=0,2 5,2 5,5 2,5 2,0'", "crosses itself at 2,2");
    probe_refusal("size=9 'route=0,2 9,2'", "leaves the outline at 9,2");
    probe_refusal("size=20 shape=heart 'route=9,9 0,19'", "leaves the outline at");
    probe_refusal("'route=0,0 3,3' exit=center", "cannot go together");
    probe_refusal("size=9 room=3 'route=0,3 8,3 8,5 0,5'", "enters the central room twice");
    probe_refusal("size=9 room=3 room-doors=1 'route=0,4 8,4'", "needs two doors");
    probe_refusal("'route=0,0 3,3' grid=tile algorithm=acyclic", "tile grid");
    for (EACH_WORD(text, WORDS("1,1", "1,1 top", "1,1 2", "1,1 2,2,1")))
        g_assert_false(mw_route_check_text(text, NULL));

    g_autoptr(MwDesign) design = fixture_design("size=8 'route=0,0 7,0'");
    g_autoptr(GError) error = NULL;
    lock_as(design->maze, 3, 0, 1U << MW_EAST, FALSE);
    g_assert_null(mw_make_maze(&design->recipe, design->maze, NULL, &error));
    probe_message(error, "locked wall at 4,0");
}

static guint8 *shade_solution(const MwMaze *maze)
{
    g_autoptr(MwCellList) way = mw_solve(maze, NULL, NULL);
    guint8 *shaded = g_new0(guint8, maze->grid->slots);
    for (guint i = 0; i < way->len; i++)
        shaded[way->at[i]] = TRUE;
    return shaded;
}

/* Beside the picture, only a strip two cells wide may be shaded, from the entry inward. */
static void check_picture(const MwDesign *design)
{
    const MwMaze *maze = design->maze;
    g_auto(MwBlankMaze) ground = {0};
    g_assert_true(mw_blank_maze_init(&ground, &design->recipe, NULL, NULL, NULL));
    g_autofree guint8 *shaded = shade_solution(maze);
    const MwPosition door = probe_end(maze, MW_ENTRY);
    const gboolean from_top = mw_edge_side(maze->ends[MW_ENTRY]) == MW_NORTH;
    gboolean leading_in = TRUE;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const MwPosition at = mw_grid_locate(maze->grid, cell);
        const gboolean inked =
            mw_maze_is_floor(ground.picture, probe_cell(ground.picture, at.column / 2, at.row / 2));
        const gboolean in_line =
            from_top ? at.column / 2 == door.column / 2 : at.row / 2 == door.row / 2;
        if (from_top && in_line && inked)
            leading_in = FALSE;
        g_assert_true(shaded[cell] == inked || (shaded[cell] && in_line && leading_in));
    }
    assert_perfect(maze);
    probe_assert_ends(maze);
}

static void test_pictures(void)
{
    for (MwAlgorithm algorithm = 0; algorithm < MW_ALGORITHM_ACYCLIC; algorithm++) {
        for (EACH_WORD(picture, WORDS("HI", "Oi size=41x33", "8 size=21x50", "L size=16",
                                      "A size=24 difficulty=hard"))) {
            g_autoptr(MwDesign) design =
                fixture_design("algorithm=%s seed=%u picture-text=%s",
                               mw_algorithm_choice(algorithm)->name, algorithm, picture);
            check_picture(design);
        }
    }
    probe_refusal("picture-text=HI size=9", "10x10");
    probe_refusal("picture-text=HI grid=hex", "square grid");
}

/* Long straight lanes, or a bushy background, would give the picture away. */
static void test_pictures_blend_in(void)
{
    for (EACH_WORD(algorithm, WORDS("backtracker", "prim", "wilson", "division"))) {
        g_autoptr(MwMaze) maze = probe_maze("picture-text=HI size=90x60 algorithm=%s", algorithm);
        g_autofree guint8 *shaded = shade_solution(maze);
        double cells[2] = {0};
        double straight[2] = {0};
        MW_FOR_EACH_FLOOR_CELL (cell, maze) {
            cells[shaded[cell]]++;
            straight[shaded[cell]] += maze->cells[cell] == 0x5 || maze->cells[cell] == 0xA;
        }
        g_assert_cmpfloat_with_epsilon(straight[1] / cells[1], straight[0] / cells[0], 0.08);
        g_assert_cmpfloat(judge(maze).dead_ends / cells[0], <, 0.22);
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/locks/survive", test_locks_survive);
    g_test_add_func("/locks/border", test_locked_border);
    g_test_add_func("/locks/contradictions", test_contradictions);
    g_test_add_func("/routes/are-the-solution", test_routes);
    g_test_add_func("/routes/any-two-waypoints", test_any_two_waypoints_are_joined);
    g_test_add_func("/routes/gaps-are-filled-straight", test_gaps_are_filled_straight);
    g_test_add_func("/routes/stay-the-one-way-among-loops", test_loops_leave_a_route_the_one_way);
    g_test_add_func("/routes/count-among-the-doors-of-a-room", test_the_doors_of_a_route_count);
    g_test_add_func("/routes/refusals", test_route_refusals);
    g_test_add_func("/pictures/are-the-solution", test_pictures);
    g_test_add_func("/pictures/blend-in", test_pictures_blend_in);
    return g_test_run();
}
