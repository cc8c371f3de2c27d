/* Entry and exit land where they are asked for, in a new maze and in a finished one. */
#include "probe.h"

#include "make-maze.h"
#include "maze/boundary.h"
#include "maze/endpoints.h"
#include "tiles/tile-view.h"

static const char *const grounds[] = {
    "size=9x7",
    "grid=hex size=8x7 algorithm=prim-walk",
    "grid=triangle size=11x6",
    "grid=circle size=4",
    "grid=weave size=9x8 crossings=100",
    "grid=tile algorithm=acyclic size=10x9",
    "grid=tile algorithm=dungeon size=12x11",
    "size=14 shape=heart",
    "grid=hex size=16 shape=star",
    "grid=triangle size=26x15 shape-text=O",
    "grid=circle size=9 shape-text=O",
    "grid=weave size=16 shape-text=O",
    NULL,
};

static MwPlace named(MwPlaceKind kind)
{
    return (MwPlace){.kind = kind};
}

/* From -1 to 1 across the maze. */
static MwPoint relative_place(const MwMaze *maze, MwEnd end)
{
    const MwRect bounds = mw_floor_bounds(maze);
    const MwPoint at = mw_point_minus(mw_grid_center(maze->grid, mw_maze_end_cell(maze, end)),
                                      mw_rect_center(bounds));
    return (MwPoint){2 * at.x / mw_rect_width(bounds), 2 * at.y / mw_rect_height(bounds)};
}

static void check_place(const MwMaze *maze, MwEnd end, MwPlaceKind kind)
{
    const char *name = mw_place_choice(kind)->name;
    g_assert_true((maze->ends[end] == MW_NO_EDGE) == (kind == MW_PLACE_NONE));
    if (kind == MW_PLACE_NONE || kind == MW_PLACE_FARTHEST)
        return;
    g_assert_true((mw_maze_end_gap(maze, end) == MW_NO_EDGE) == (kind == MW_PLACE_CENTER));
    const MwPoint at = relative_place(maze, end);
    const MwPoint toward = {(strstr(name, "right") != NULL) - (strstr(name, "left") != NULL),
                            (strstr(name, "bottom") != NULL) - (strstr(name, "top") != NULL)};
    const gboolean misses = kind == MW_PLACE_CENTER
                                ? mw_point_length(at) > 0.75
                                : mw_point_length(toward) > 0 &&
                                      mw_point_dot(toward, at) < (maze->grid->mesh ? 0.45 : 0.6);
    if (misses)
        g_error("%s is at %.2f,%.2f on %s", name, at.x, at.y, maze->grid->type->choice.name);
}

static void check_farthest(const MwMaze *maze, const MwPlace places[MW_ENDS])
{
    const MwEnd fixed = places[MW_EXIT].kind == MW_PLACE_FARTHEST ? MW_ENTRY : MW_EXIT;
    if (places[!fixed].kind != MW_PLACE_FARTHEST)
        return;
    const MwCell from = mw_maze_end_cell(maze, fixed);
    g_autofree guint *distances = probe_distances(maze, from);
    const guint length = distances[mw_maze_end_cell(maze, !fixed)];
    g_assert_cmpuint(length, ==, probe_greatest_distance(maze, from));
    if (places[fixed].kind != MW_PLACE_FARTHEST || judge(maze).loops > 0)
        return;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        g_assert_cmpuint(probe_greatest_distance(maze, cell), <=, length);
}

static void check_pair(const MwMaze *maze, const MwPlace places[MW_ENDS], gboolean may_loop)
{
    const Verdict verdict = judge(maze);
    g_assert_cmpuint(verdict.regions, ==, 1);
    g_assert_true(may_loop || verdict.loops == 0);
    for (MwEnd end = 0; end < MW_ENDS; end++)
        check_place(maze, end, places[end].kind);
    if (places[MW_ENTRY].kind == MW_PLACE_NONE || places[MW_EXIT].kind == MW_PLACE_NONE)
        return;
    probe_assert_ends(maze);
    g_assert_cmpuint(mw_maze_end_cell(maze, MW_ENTRY), !=, mw_maze_end_cell(maze, MW_EXIT));
    check_farthest(maze, places);
}

static void test_all_pairs_in_new_mazes(void)
{
    for (EACH_WORD(ground, grounds)) {
        g_autoptr(MwDesign) design = fixture_settings(ground);
        MwRecipe *recipe = &design->recipe;
        for (guint pair = 0; pair < MW_PLACE_CELL * MW_PLACE_CELL; pair++) {
            recipe->places[MW_ENTRY] = named(pair / MW_PLACE_CELL);
            recipe->places[MW_EXIT] = named(pair % MW_PLACE_CELL);
            mw_recipe_advance_seed(recipe, 1);
            g_autoptr(MwMaze) maze = mw_make_maze(recipe, NULL, NULL, NULL);
            check_pair(maze, recipe->places, mw_recipe_wants_loops(recipe));
        }
    }
}

static void place_all_pairs(const MwMaze *finished)
{
    for (guint pair = 0; pair < MW_PLACE_CELL * MW_PLACE_CELL; pair++) {
        g_autoptr(MwMaze) maze = mw_maze_copy(finished, NULL);
        const MwPlace places[] = {named(pair / MW_PLACE_CELL), named(pair % MW_PLACE_CELL)};
        g_assert_true(mw_endpoints_place(maze, places, pair, NULL, NULL));
        check_pair(maze, places, judge(finished).loops > 0);
        g_assert_cmpuint(probe_changes(finished, maze), <=, 7);
    }
}

static void test_all_pairs_in_finished_mazes(void)
{
    for (EACH_WORD(ground, grounds)) {
        g_autoptr(MwMaze) maze = probe_maze("%s", ground);
        place_all_pairs(maze);
    }
    for (guint seed = 0; seed < 12; seed++) {
        g_autoptr(MwMaze) acyclic =
            probe_maze("grid=tile algorithm=acyclic size=13x12 seed=%u", seed);
        place_all_pairs(acyclic);
        g_autoptr(MwMaze) square = probe_maze("size=7x6 seed=%u", seed);
        g_autoptr(MwMaze) tiled = mw_maze_to_tiles(square, NULL);
        place_all_pairs(tiled);
    }
}

static void test_smallest_mazes(void)
{
    for (EACH_WORD(grid, probe_wall_grids)) {
        for (EACH_WORD(size, WORDS("1", "2x1", "1x2", "2"))) {
            for (guint pair = 0; pair < MW_PLACE_NONE * MW_PLACE_NONE; pair++) {
                g_autoptr(MwMaze) maze = probe_maze("grid=%s size=%s entry=%s exit=%s", grid, size,
                                                    mw_place_choice(pair / MW_PLACE_NONE)->name,
                                                    mw_place_choice(pair % MW_PLACE_NONE)->name);
                assert_perfect(maze);
                probe_assert_ends(maze);
            }
        }
    }
}

static void test_defaults_face_outward(void)
{
    for (EACH_WORD(grid, probe_wall_grids)) {
        for (guint size = 12; size < 36; size += 3) {
            g_autoptr(MwMaze) maze =
                probe_maze("grid=%s size=%ux%u shape-text=O", grid, size + 8, size);
            const MwPoint middle = mw_rect_center(mw_floor_bounds(maze));
            g_assert_false(mw_maze_covers(maze, middle));
            for (MwEnd end = 0; end < MW_ENDS; end++) {
                const MwEdge gap = mw_maze_end_gap(maze, end);
                const MwPoint out = mw_point_minus(mw_grid_side_middle(maze->grid, gap), middle);
                g_assert_cmpfloat(mw_point_dot(out, mw_grid_side_normal(maze->grid, gap)), >, 0);
            }
            g_assert_cmpfloat(
                mw_point_dot(relative_place(maze, MW_ENTRY), relative_place(maze, MW_EXIT)), <,
                -0.5);
        }
    }
}

/* On the left edge of a honeycomb, the slanted sides open into a notch. */
static void test_a_given_cell_opens_where_there_is_room(void)
{
    g_autoptr(MwMaze) maze = probe_maze("grid=hex size=8 entry=0,2");
    g_assert_cmpfloat(mw_grid_side_normal(maze->grid, maze->ends[MW_ENTRY]).x, <, -0.99);
}

static void test_moving(void)
{
    g_autoptr(MwMaze) maze = probe_maze("size=6");
    g_autoptr(MwMaze) original = mw_maze_copy(maze, NULL);
    const MwEdge stops[] = {mw_edge(probe_cell(maze, 5, 2), MW_EAST),
                            mw_edge(probe_cell(maze, 3, 3), MW_NO_SIDE), maze->ends[MW_ENTRY],
                            maze->ends[MW_EXIT]};
    for (guint i = 0; i < G_N_ELEMENTS(stops); i++) {
        mw_endpoint_move(maze, MW_EXIT, stops[i]);
        g_assert_cmpuint(maze->ends[MW_EXIT], ==, stops[i]);
        probe_assert_ends(maze);
    }
    g_assert_true(mazes_equal(maze, original));
}

/* The far walls of an even size are two tiles thick. */
static void test_moving_leaves_no_tunnel_behind(void)
{
    g_autoptr(MwMaze) maze = probe_maze("grid=tile algorithm=dungeon size=12");
    g_autoptr(MwMaze) original = mw_maze_copy(maze, NULL);
    for (int row = 1; row < 10; row += 2) {
        mw_endpoint_move(maze, MW_EXIT, mw_edge(probe_cell(maze, 11, row), MW_EAST));
        g_assert_cmpuint(judge(maze).regions, ==, 1);
        g_assert_cmpuint(probe_changes(maze, original), ==, 4);
    }
    mw_endpoint_move(maze, MW_EXIT, original->ends[MW_EXIT]);
    g_assert_true(mazes_equal(maze, original));
}

static void test_a_name_is_not_drawn_to_the_old_hole(void)
{
    g_autoptr(MwMaze) maze = probe_maze("grid=tile algorithm=dungeon size=19");
    const MwPlace places[] = {named(MW_PLACE_TOP), named(MW_PLACE_BOTTOM)};
    g_assert_true(mw_endpoints_place(maze, places, 1, NULL, NULL));
    g_assert_cmpint(probe_end(maze, MW_ENTRY).column, ==, 9);
    g_assert_cmpint(probe_end(maze, MW_EXIT).column, ==, 9);
}

static void test_refusals(void)
{
    probe_refusal("size=5 entry=5,0", "entry 5,0 is outside");
    probe_refusal("grid=circle size=4 exit=6,1", "exit 6,1 is outside");
    probe_refusal("size=20 shape=heart exit=0,19", "exit 0,19 is outside");
    probe_refusal("size=5 entry=2,2,1", "not on the border");
    probe_refusal("size=5 entry=0,0,5", "not on the border");
    probe_refusal("size=5 entry=2,2 exit=2,2", "different places");
    probe_refusal("size=5 entry=0,0 exit=0,0", "different places");
    for (EACH_WORD(text, WORDS("middle", "1,", ",", "-1,2", "1,2,9", "1,2,3,4", ""))) {
        MwPlace place;
        g_assert_false(mw_place_parse(text, &place, NULL));
    }

    g_autoptr(MwMaze) maze = probe_maze("grid=tile algorithm=dungeon");
    g_autoptr(MwMaze) original = mw_maze_copy(maze, NULL);
    const MwPlace places[] = {named(MW_PLACE_LEFT), {MW_PLACE_CELL, {40, 1}, MW_ANY_SIDE}};
    g_assert_false(mw_endpoints_place(maze, places, 1, NULL, NULL));
    g_assert_true(mazes_equal(maze, original));
}

static void test_random_ends_lie_apart(void)
{
    for (EACH_WORD(places, WORDS("entry=random exit=random", "entry=random exit=top",
                                 "entry=0,0 exit=random"))) {
        for (guint seed = 0; seed < 100; seed++) {
            g_autoptr(MwMaze) maze = probe_maze("size=12 %s seed=%u", places, seed);
            const MwPosition ends[] = {probe_end(maze, MW_ENTRY), probe_end(maze, MW_EXIT)};
            g_assert_cmpfloat(hypot(ends[0].column - ends[1].column, ends[0].row - ends[1].row), >=,
                              6);
        }
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/endpoints/all-pairs-in-new-mazes", test_all_pairs_in_new_mazes);
    g_test_add_func("/endpoints/all-pairs-in-finished-mazes", test_all_pairs_in_finished_mazes);
    g_test_add_func("/endpoints/smallest-mazes", test_smallest_mazes);
    g_test_add_func("/endpoints/defaults-face-outward", test_defaults_face_outward);
    g_test_add_func("/endpoints/given-cell", test_a_given_cell_opens_where_there_is_room);
    g_test_add_func("/endpoints/moving", test_moving);
    g_test_add_func("/endpoints/moving-leaves-no-tunnel", test_moving_leaves_no_tunnel_behind);
    g_test_add_func("/endpoints/old-hole", test_a_name_is_not_drawn_to_the_old_hole);
    g_test_add_func("/endpoints/refusals", test_refusals);
    g_test_add_func("/endpoints/random-ends-lie-apart", test_random_ends_lie_apart);
    return g_test_run();
}
