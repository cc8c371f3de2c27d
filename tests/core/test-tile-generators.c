/* Acyclic mazes and dungeons keep their promises for any size and any two endpoints. */
#include "probe.h"

#include "make-maze.h"

static gboolean is_floor_at(const MwMaze *maze, int column, int row)
{
    return mw_maze_is_floor(maze, probe_cell(maze, column, row));
}

/* Checks that the maze has the size and the endpoints asked for. */
static MwMaze *make_between_random_tiles(MwRecipe *recipe, MwSize size, MwRandom *random)
{
    const guint tiles = size.columns * size.rows;
    const guint entry = mw_random_below(random, tiles);
    const guint picks[] = {entry, (entry + 1 + mw_random_below(random, tiles - 1)) % tiles};
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwPosition at = {(int)(picks[end] % size.columns), (int)(picks[end] / size.columns)};
        recipe->places[end] = (MwPlace){MW_PLACE_CELL, at, MW_ANY_SIDE};
    }
    recipe->size = size;
    mw_recipe_advance_seed(recipe, 1);
    MwMaze *maze = mw_make_maze(recipe, NULL, NULL, NULL);
    g_assert_cmpuint(maze->grid->columns, ==, size.columns);
    g_assert_cmpuint(maze->grid->rows, ==, size.rows);
    for (MwEnd end = 0; end < MW_ENDS; end++)
        g_assert_cmpuint(mw_maze_end_cell(maze, end), ==,
                         mw_grid_cell(maze->grid, recipe->places[end].position));
    probe_assert_ends(maze);
    return maze;
}

static void assert_no_room_for_a_dead_end(const MwMaze *maze)
{
    for (MwCell tile = 0; tile < maze->grid->slots; tile++) {
        if (mw_grid_contains(maze->grid, tile) && !mw_maze_is_floor(maze, tile))
            g_assert_cmpuint(mw_count_sides(mw_maze_inner_sides(maze, tile)), !=, 1);
    }
}

static void test_acyclic(void)
{
    g_autoptr(MwDesign) design = fixture_settings("grid=tile algorithm=acyclic");
    MwRandom random = {1};
    for (guint i = 0; i < 6000; i++) {
        const MwSize size = {1 + i % 17, 1 + i / 17 % 14};
        if (size.columns * size.rows < 2)
            continue;
        g_autoptr(MwMaze) maze = make_between_random_tiles(&design->recipe, size, &random);
        assert_perfect(maze);
        assert_no_room_for_a_dead_end(maze);
    }
}

static void test_acyclic_strips_and_names(void)
{
    for (EACH_WORD(size, WORDS("2x1", "1x2", "2x2", "1x900", "3x5000", "5000x4", "20x20"))) {
        for (EACH_WORD(exit, WORDS("auto", "farthest", "random", "center", "none"))) {
            g_autoptr(MwMaze) maze =
                probe_maze("grid=tile algorithm=acyclic size=%s exit=%s", size, exit);
            assert_perfect(maze);
            assert_no_room_for_a_dead_end(maze);
        }
    }
}

/* Checks that every room is floor. Returns the number of floor tiles in the border. */
static guint check_rooms(const MwMaze *maze, guint *chambers)
{
    const int last_column = (int)(maze->grid->columns - 1) / 2 * 2 - 1;
    const int last_row = (int)(maze->grid->rows - 1) / 2 * 2 - 1;
    guint holes = 0;
    for (int row = 0; row < (int)maze->grid->rows; row++) {
        for (int column = 0; column < (int)maze->grid->columns; column++) {
            const gboolean floor = is_floor_at(maze, column, row);
            if (row == 0 || column == 0 || row > last_row || column > last_column)
                holes += (guint)floor;
            else if (row % 2 && column % 2)
                g_assert_true(floor);
            else if (row % 2 == 0 && column % 2 == 0 && floor && chambers)
                *chambers +=
                    is_floor_at(maze, column - 1, row) && is_floor_at(maze, column, row - 1);
        }
    }
    return holes;
}

static void test_dungeon_between_any_tiles(void)
{
    g_autoptr(MwDesign) design = fixture_settings("grid=tile algorithm=dungeon");
    MwRandom random = {1};
    for (guint i = 0; i < 4000; i++) {
        const MwSize size = {3 + i % 17, 3 + i / 17 % 14};
        g_autoptr(MwMaze) maze = make_between_random_tiles(&design->recipe, size, &random);
        g_assert_cmpuint(judge(maze).regions, ==, 1);
        g_assert_cmpuint(check_rooms(maze, NULL), <=, 8);
    }
}

static void test_dungeon_border(void)
{
    for (guint i = 0; i < 400; i++) {
        const guint columns = 3 + i % 10;
        const guint rows = 3 + i / 10 % 10;
        g_autofree char *level =
            g_strdup_printf("grid=tile algorithm=dungeon size=%ux%u seed=%u", columns, rows, i);
        g_autoptr(MwMaze) down = probe_maze("%s", level);
        g_autoptr(MwMaze) across = probe_maze("%s entry=left exit=right", level);
        g_autoptr(MwMaze) closed = probe_maze("%s entry=none exit=none", level);
        g_assert_cmpuint(check_rooms(down, NULL), ==, rows % 2 ? 2 : 3);
        g_assert_cmpuint(check_rooms(across, NULL), ==, columns % 2 ? 2 : 3);
        g_assert_cmpuint(check_rooms(closed, NULL), ==, 0);
        g_assert_true(judge(down).solvable && judge(across).solvable);
        if (MIN(columns, rows) < 5)
            continue;
        g_autoptr(MwMaze) inner = probe_maze("%s entry=center exit=farthest", level);
        g_assert_cmpuint(check_rooms(inner, NULL), ==, 0);
    }
}

static void test_dungeon_character(void)
{
    const guint runs = 500;
    guint chambers = 0;
    guint floor = 0;
    for (guint seed = 0; seed < runs; seed++) {
        g_autoptr(MwMaze) maze = probe_maze("grid=tile algorithm=dungeon size=21 seed=%u", seed);
        const Verdict verdict = judge(maze);
        g_assert_cmpuint(verdict.regions, ==, 1);
        g_assert_cmpuint(verdict.loops, >, 0);
        check_rooms(maze, &chambers);
        floor += verdict.cells;
    }
    g_assert_cmpfloat_with_epsilon(100.0 * floor / runs / (21 * 21), 52, 1.5);
    g_assert_cmpfloat_with_epsilon((double)chambers / runs, 9, 1);
}

static void test_refusals(void)
{
    probe_refusal("grid=tile algorithm=acyclic size=1", "two tiles");
    probe_refusal("grid=tile algorithm=dungeon size=9x2", "3x3");
    probe_refusal("grid=tile algorithm=acyclic entry=0,0 exit=0,0", "different places");
}

static gboolean is_in_room(const MwMaze *maze, MwCell tile)
{
    const MwPosition at = mw_grid_locate(maze->grid, tile);
    return at.column % 2 == 0 && at.row % 2 == 0 &&
           mw_count_sides(mw_maze_passages(maze, tile)) == 4;
}

/* A room is known by its floor tiles at even coordinates, where a maze has posts. */
static guint count_rooms(const MwMaze *maze, guint smallest, guint largest)
{
    const guint32 steps[] = {2, 2 * maze->grid->stride};
    guint count = 0;
    MW_FOR_EACH_FLOOR_CELL (tile, maze) {
        if (!is_in_room(maze, tile) || is_in_room(maze, tile - steps[0]) ||
            is_in_room(maze, tile - steps[1]))
            continue;
        count++;
        for (guint axis = 0; axis < 2; axis++) {
            guint posts = 1;
            while (is_in_room(maze, tile + posts * steps[axis]))
                posts++;
            g_assert_true(2 * posts + 1 >= smallest && 2 * posts + 1 <= largest);
        }
    }
    return count;
}

static void test_rooms(void)
{
    for (guint seed = 0; seed < 200; seed++) {
        const guint columns = 15 + seed % 31;
        const guint rows = 15 + seed % 17;
        const guint smallest = 3 + seed % 4;
        const guint unit = smallest / 2 + 2;
        const guint most = ((columns + 1) / 2 / unit) * ((rows + 1) / 2 / unit);
        const guint rooms = seed % 3 ? 1 + seed % most : most;
        guint32 floor = G_MAXUINT32;
        for (guint trim = 0; trim <= 100; trim += 50) {
            g_autoptr(MwDesign) design =
                fixture_design("grid=tile algorithm=rooms seed=%u size=%ux%u rooms=%u "
                               "smallest-room=%u largest-room=9 trim=%u",
                               seed, columns, rows, rooms, smallest, trim);
            g_assert_cmpuint(judge(design->maze).regions, ==, 1);
            g_assert_cmpuint(count_rooms(design->maze, smallest, 9), ==, rooms);
            g_assert_true(trim < 100 || judge(design->maze).dead_ends == 0);
            g_assert_cmpuint(mw_maze_count_floor(design->maze), <=, floor);
            floor = mw_maze_count_floor(design->maze);
        }
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(fixture_try("grid=tile algorithm=rooms size=15 rooms=5", &error));
    g_assert_nonnull(strstr(error->message, "holds is 4"));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/acyclic/between-any-tiles", test_acyclic);
    g_test_add_func("/acyclic/strips-and-names", test_acyclic_strips_and_names);
    g_test_add_func("/dungeon/between-any-tiles", test_dungeon_between_any_tiles);
    g_test_add_func("/dungeon/border", test_dungeon_border);
    g_test_add_func("/dungeon/character", test_dungeon_character);
    g_test_add_func("/tiles/refusals", test_refusals);
    g_test_add_func("/tiles/rooms", test_rooms);
    return g_test_run();
}
