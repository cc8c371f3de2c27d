/* Whatever must be in the maze (locks, a route, a room, crossings) is laid down first, as pins.
 * The algorithm carves without knowing of them, and the completion pass reconciles the two. */
#include "make-maze.h"

#include "blank-maze.h"
#include "central-room.h"
#include "crossings.h"
#include "endpoints.h"
#include "generators/picture-route.h"
#include "locks.h"
#include "loops.h"
#include "repair/completion.h"
#include "route.h"

#include <string.h>

typedef struct {
    const MwRecipe *recipe;
    const MwProgress *progress;
    guint64 seed;
    MwRandom random;
    MwMaze
        *pins; /* the blank maze, with the pinned sides and the endpoints, but without their gaps */
    gboolean pinned;
    MwPlace places[MW_ENDS];
} Maker;

static gboolean keep_locks(MwMaze *pins, const MwMaze *pattern, GError **error)
{
    if (!pattern || !mw_maze_has_locks(pattern))
        return TRUE;
    if (!mw_maze_allow_locks(pins, error))
        return FALSE;
    MW_FOR_EACH_FLOOR_CELL (cell, pattern) {
        MW_FOR_EACH_SIDE (side, pattern->locks[cell]) {
            mw_maze_set_open(pins, mw_edge(cell, side),
                             mw_maze_is_open(pattern, mw_edge(cell, side)));
            mw_maze_set_locked(pins, mw_edge(cell, side), TRUE);
        }
    }
    return TRUE;
}

static gboolean pin_route(Maker *maker, MwMaze *picture, GError **error)
{
    MwMaze *pins = maker->pins;
    MwRandom random = mw_random_new(maker->seed, MW_STREAM_PICTURE);
    MwEdge gaps[MW_ENDS] = {0};
    g_autoptr(MwCellList) route =
        picture ? mw_picture_route(pins, picture, &random, gaps, maker->progress, error)
                : mw_route_trace(pins, maker->recipe->route, error);
    if (!route)
        return FALSE;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwCell cell = route->at[end == MW_ENTRY ? 0 : route->len - 1];
        maker->places[end] = (MwPlace){MW_PLACE_CELL, mw_grid_locate(pins->grid, cell),
                                       picture ? mw_edge_side(gaps[end]) : MW_ANY_SIDE};
    }
    return mw_route_pin(pins, route, error);
}

static MwTilePicks tile_picks(const MwRecipe *recipe)
{
    return recipe->carving.algorithm == MW_ALGORITHM_DUNGEON ? MW_TILES_ROOMS : MW_TILES_ANY;
}

/* A tile maze is carved from its endpoints, and difficulty is measured between them; so both are
 * chosen even where they are not wanted, and removed at the end. */
static gboolean choose_ends(Maker *maker, GError **error)
{
    MwPlace places[MW_ENDS];
    for (MwEnd end = 0; end < MW_ENDS; end++)
        places[end] = maker->places[end].kind == MW_PLACE_NONE ? (MwPlace){.kind = MW_PLACE_AUTO}
                                                               : maker->places[end];
    return mw_endpoints_choose(maker->pins, places, tile_picks(maker->recipe), maker->seed,
                               maker->pins->ends, maker->progress, error);
}

static gboolean lay_pins(Maker *maker, MwMaze *picture, const MwMaze *pattern, GError **error)
{
    const MwRecipe *recipe = maker->recipe;
    MwRandom random = mw_random_new(maker->seed, MW_STREAM_CROSSINGS);
    const gboolean weaves = recipe->grid == MW_GRID_WEAVE && recipe->crossings > 0;
    MwCell conflict = MW_NO_CELL;
    if (!keep_locks(maker->pins, pattern, error) ||
        ((picture || recipe->route) && !pin_route(maker, picture, error)) ||
        !mw_locks_check(maker->pins, &conflict, error) ||
        (recipe->room > 1 && !mw_pin_room(maker->pins, recipe->room, error)) ||
        !choose_ends(maker, error) ||
        (weaves &&
         !mw_crossings_scatter(maker->pins, recipe->crossings, &random, maker->progress, error)))
        return FALSE;
    maker->pinned = weaves || maker->pins->locks;
    return TRUE;
}

static void open_gaps(MwMaze *maze)
{
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_maze_set_end(maze, end, maze->ends[end]);
}

/* Carves the blank maze itself if it will not be needed again, which saves a copy of a huge maze.
 * */
static MwMaze *carve(Maker *maker, gboolean last, GError **error)
{
    const MwMaze *pins = maker->pins;
    g_autoptr(MwMaze) maze =
        last && !maker->pinned ? mw_maze_ref(maker->pins) : mw_maze_copy_outline(pins, error);
    if (!maze)
        return NULL;
    memmove(maze->ends, pins->ends, sizeof maze->ends);
    const gboolean pictured = mw_recipe_has_picture(maker->recipe);
    const MwCarving asked = maker->recipe->carving;
    const MwCarving winding = {.algorithm = MW_ALGORITHM_BACKTRACKER};
    if (!mw_carve(maze, pictured ? winding : asked, &maker->random, maker->progress, error))
        return NULL;
    if (maker->pinned &&
        (!mw_locks_impose(maze, pins, error) ||
         !mw_complete(maze, (MwPreference){0}, &maker->random, maker->progress, error)))
        return NULL;
    if (pictured && !mw_picture_camouflage(maze, asked, &maker->random, maker->progress, error))
        return NULL;
    open_gaps(maze);
    return g_steal_pointer(&maze);
}

static gboolean is_farthest(const Maker *maker, MwEnd end)
{
    return maker->places[end].kind == MW_PLACE_FARTHEST;
}

/* Takes away the endpoints that only stood in for places of this kind. */
static void remove_ends(const Maker *maker, MwMaze *maze, MwPlaceKind kind)
{
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        /* An acyclic maze keeps the endpoint's old tile as floor, as it may be a dead end. */
        if (maker->places[end].kind == kind &&
            maker->recipe->carving.algorithm == MW_ALGORITHM_DUNGEON)
            mw_endpoint_move(maze, end, MW_NO_EDGE);
        else if (maker->places[end].kind == kind)
            mw_maze_set_end(maze, end, MW_NO_EDGE);
    }
}

static gboolean place_farthest(MwMaze *maze, gconstpointer data, GError **error)
{
    const Maker *maker = data;
    MwPlace places[MW_ENDS];
    if (!is_farthest(maker, MW_ENTRY) && !is_farthest(maker, MW_EXIT))
        return TRUE;
    for (MwEnd end = 0; end < MW_ENDS; end++)
        places[end] = is_farthest(maker, end) ? maker->places[end] : mw_place_of_end(maze, end);
    remove_ends(maker, maze, MW_PLACE_FARTHEST);
    return mw_endpoints_place(maze, places, maker->seed, maker->progress, error);
}

static MwMaze *carve_with_loops(Maker *maker, gboolean last, GError **error)
{
    const guint loops = maker->recipe->loops;
    MwRandom random = mw_random_new(maker->seed, MW_STREAM_LOOPS);
    g_autoptr(MwMaze) maze = carve(maker, last, error);
    return maze && (loops == 0 || mw_open_dead_ends(maze, loops, &random, maker->progress, error))
               ? g_steal_pointer(&maze)
               : NULL;
}

static MwMaze *make_plain(Maker *maker, GError **error)
{
    g_autoptr(MwMaze) maze = carve_with_loops(maker, TRUE, error);
    if (!maze)
        return NULL;
    remove_ends(maker, maze, MW_PLACE_NONE);
    return place_farthest(maze, maker, error) ? g_steal_pointer(&maze) : NULL;
}

/* Each candidate is measured as it would be delivered, with its loops and its endpoints. */
static MwMaze *make_to_difficulty(Maker *maker, GError **error)
{
    MwTuning tuning = mw_recipe_tuning(maker->recipe);
    tuning.move_ends = place_farthest;
    tuning.data = maker;
    const gboolean tiles = mw_maze_has_tiles(maker->pins);
    const guint candidates = mw_difficulty_candidates(maker->pins->grid->cell_count, tiles);
    g_autoptr(MwMaze) best = NULL;
    double least = HUGE_VAL;
    for (guint i = 0; i < candidates; i++) {
        g_autoptr(MwMaze) maze = mw_progress_report(maker->progress, 0, 0, error)
                                     ? carve_with_loops(maker, FALSE, error)
                                     : NULL;
        const double miss = maze && place_farthest(maze, maker, error)
                                ? mw_difficulty_miss(maze, tuning, error)
                                : -1;
        if (miss < 0)
            return NULL;
        if (!best || miss < least) {
            least = miss;
            g_clear_pointer(&best, mw_maze_unref);
            best = g_steal_pointer(&maze);
        }
    }
    MwRandom random = mw_random_new(maker->seed, MW_STREAM_TUNING);
    if (!tiles && !mw_difficulty_tune(best, tuning, &random, maker->progress, error))
        return NULL;
    remove_ends(maker, best, MW_PLACE_NONE);
    return g_steal_pointer(&best);
}

/* Only the user's own locks stay. */
static void release_pins(MwMaze *maze, const MwMaze *pattern)
{
    if (maze->locks && pattern && pattern->locks)
        memcpy(maze->locks, pattern->locks, maze->grid->slots);
    else
        g_clear_pointer(&maze->locks, g_free);
}

static MwMaze *make(const MwRecipe *recipe, const MwMaze *pattern, const MwProgress *progress,
                    GError **error)
{
    g_auto(MwBlankMaze) blank = {0};
    if (!mw_recipe_check(recipe, error) ||
        !mw_blank_maze_init(&blank, recipe, pattern, progress, error))
        return NULL;
    const guint64 seed = mw_seed_from_text(recipe->seed);
    Maker maker = {recipe,
                   progress,
                   seed,
                   mw_random_new(seed, MW_STREAM_WALLS),
                   blank.maze,
                   FALSE,
                   {recipe->places[MW_ENTRY], recipe->places[MW_EXIT]}};
    if (!lay_pins(&maker, blank.picture, pattern, error))
        return NULL;
    g_autoptr(MwMaze) maze = mw_recipe_tuning(recipe).difficulty == MW_DIFFICULTY_ANY
                                 ? make_plain(&maker, error)
                                 : make_to_difficulty(&maker, error);
    if (!maze)
        return NULL;
    release_pins(maze, pattern);
    return g_steal_pointer(&maze);
}

MwMaze *mw_make_maze(const MwRecipe *recipe, const MwMaze *pattern, const MwProgress *progress,
                     GError **error)
{
    MwRecipe on_its_grid = *recipe; /* borrows the strings */
    if (pattern)
        on_its_grid.grid = pattern->grid->kind;
    return make(&on_its_grid, pattern, progress, error);
}

MwMaze *mw_make_uniform(const MwMaze *pattern, gboolean open, GError **error)
{
    const gboolean tiles = mw_maze_has_tiles(pattern);
    MwMaze *maze = tiles ? mw_maze_new(pattern->grid, error) : mw_maze_copy_outline(pattern, error);
    if (!maze)
        return NULL;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const gboolean is_end = cell == mw_maze_end_cell(pattern, MW_ENTRY) ||
                                cell == mw_maze_end_cell(pattern, MW_EXIT);
        if (tiles && !open && !is_end)
            maze->cells[cell] = MW_SOLID;
    }
    if (open || tiles)
        mw_maze_join_tiles(maze);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwEdge gap = mw_maze_end_gap(pattern, end);
        if (pattern->ends[end] != MW_NO_EDGE)
            mw_maze_set_end(maze, end,
                            gap ? gap : mw_edge(mw_maze_end_cell(pattern, end), MW_NO_SIDE));
    }
    return maze;
}
