/* Whatever must be in the maze (locks, a route, a room, crossings) is laid down first, as pins.
 * The algorithm carves without knowing of them, and the completion pass reconciles the two. For a
 * level, a task or several entries, the planner then lays the solution and the wrong ways anew. */
#include "make-maze.h"

#include "constraints/locks.h"
#include "generators/picture-route.h"
#include "layer/false-ends.h"
#include "planning.h"
#include "recipe-aims.h"
#include "repair/designed-completion.h"
#include "tasks/tasks.h"

#include <glib/gi18n.h>
#include <string.h>

/* The most attempts at a maze whose task does not fit, and at one with several entries or exits. */
#define MOST_PLANNINGS 2U
#define MOST_PLACINGS 10U
/* If all attempts fail, an automatic size grows by this factor, up to so many times. */
#define GROWTH 1.25
#define MOST_GROWTHS 3U
/* The total number of tiles in all the candidates that pick_tile_maze() tries. */
#define TILE_BUDGET 675000U
#define MOST_TILE_CANDIDATES 400U

typedef struct {
    const MwRecipe *recipe;
    const MwProgress *progress;
    MwRandom random;
    MwPins pins;
    /* Set after a failure: whether another attempt may succeed, and the size that was tried. */
    gboolean was_unlucky;
    MwSize size;
} Maker;

static void open_gaps(MwMaze *maze)
{
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_maze_set_end(maze, end, maze->ends[end]);
    mw_false_ends_open(maze);
}

/* Cells under pictures are carved too and made solid afterwards, as some algorithms need full
 * rows. */
static gboolean carve_outline(Maker *maker, MwMaze *maze, GError **error)
{
    const MwCarving winding = {.algorithm = MW_ALGORITHM_BACKTRACKER};
    MW_FOR_EACH_ITEM (item, maze->layer, MW_COVERING_KINDS)
        mw_cell_list_mark(item->cells, maze->cells, 0);
    if (!mw_carve(maze, mw_recipe_has_picture(maker->recipe) ? winding : maker->recipe->carving,
                  &maker->random, maker->progress, error))
        return FALSE;
    MW_FOR_EACH_ITEM (item, maze->layer, MW_COVERING_KINDS) {
        for (guint32 i = 0; i < item->cells->len; i++)
            mw_maze_set_solid(maze, item->cells->at[i], TRUE);
    }
    return TRUE;
}

/* Carves a maze and applies the pins. On the `last` use of a blank maze without pins, it carves
 * that in place, which saves copying a huge maze. */
static MwMaze *carve_and_pin(Maker *maker, gboolean last, GError **error)
{
    MwMaze *pins = maker->pins.maze;
    g_autoptr(MwMaze) maze =
        last && !maker->pins.any ? mw_maze_ref(pins) : mw_maze_copy_outline(pins, error);
    if (!maze)
        return NULL;
    memmove(maze->ends, pins->ends, sizeof maze->ends);
    if (!carve_outline(maker, maze, error))
        return NULL;
    if (maker->pins.any && !mw_locks_impose(maze, pins, error))
        return NULL;
    return g_steal_pointer(&maze);
}

/* Runs the completion pass with the false ends hidden, since the planner gives them their regions
 * later. */
static gboolean complete(Maker *maker, MwMaze *maze, GError **error)
{
    g_autoptr(MwLayer) layer = mw_layer_ref(maze->layer);
    mw_layer_remove_kinds(&maze->layer, MW_FALSE_END_KINDS);
    const gboolean completed = mw_complete_as_designed(
        maze, &maker->pins.symmetry, (MwPreference){0}, &maker->random, maker->progress, error);
    mw_layer_set(&maze->layer, layer);
    return completed;
}

static MwMaze *carve(Maker *maker, gboolean last, GError **error)
{
    g_autoptr(MwMaze) maze = carve_and_pin(maker, last, error);
    if (!maze || (maker->pins.any && !complete(maker, maze, error)))
        return NULL;
    if (mw_recipe_has_picture(maker->recipe) &&
        !mw_picture_camouflage(maze, maker->recipe->carving, &maker->random, maker->progress,
                               error))
        return NULL;
    open_gaps(maze);
    return g_steal_pointer(&maze);
}

/* The planner cannot work on tiles, so this generates many mazes and takes the one nearest to the
 * level. */
static MwMaze *pick_tile_maze(Maker *maker, GError **error)
{
    const MwRecipe *recipe = maker->recipe;
    g_autoptr(MwMaze) best = NULL;
    g_auto(MwJourneyMeter) meter = {0};
    double least = HUGE_VAL;
    const guint candidates =
        CLAMP(TILE_BUDGET / maker->pins.maze->grid->cell_count, 2, MOST_TILE_CANDIDATES);
    for (guint i = 0; i < candidates; i++) {
        MwJourney journey;
        g_autoptr(MwMaze) maze =
            mw_progress_report(maker->progress, 0, 0, error) ? carve(maker, FALSE, error) : NULL;
        if (!maze || !mw_pins_place_farthest(&maker->pins, maze, maker->progress, error) ||
            (!best && !mw_journey_meter_init(&meter, maze, error)) ||
            !mw_journey_measure(&journey, &meter, maze, error))
            return NULL;
        const MwAims aims = mw_recipe_aims(recipe, journey.cells);
        const double miss = mw_aims_miss(&aims, &journey);
        if (!best || miss < least) {
            least = miss;
            g_clear_pointer(&best, mw_maze_unref);
            best = g_steal_pointer(&maze);
        }
    }
    return g_steal_pointer(&best);
}

static MwMaze *make_planned(Maker *maker, guint attempt, GError **error)
{
    if (mw_maze_has_tiles(maker->pins.maze))
        return pick_tile_maze(maker, error);
    g_autoptr(MwMaze) carved = carve(maker, FALSE, error);
    return carved ? mw_plan_maze(carved, &maker->pins, attempt, &maker->was_unlucky,
                                 maker->progress, error)
                  : NULL;
}

static MwMaze *make_plain(Maker *maker, GError **error)
{
    g_autoptr(MwMaze) maze = carve(maker, TRUE, error);
    if (!maze || !mw_pins_open_loops(&maker->pins, maze, maker->progress, error))
        return NULL;
    mw_pins_remove_unwanted_ends(&maker->pins, maze);
    return mw_pins_place_farthest(&maker->pins, maze, maker->progress, error)
               ? g_steal_pointer(&maze)
               : NULL;
}

static MwMaze *make_once(Maker *maker, const MwMaze *pattern, guint attempt, GError **error)
{
    const MwRecipe *recipe = maker->recipe;
    g_auto(MwBlankMaze) blank = {0};
    if (!mw_blank_maze_init(&blank, recipe, pattern, maker->progress, error))
        return NULL;
    maker->size = mw_grid_size(blank.maze->grid);
    if (!mw_task_check(&recipe->task, blank.maze, error) ||
        !mw_pins_lay(&maker->pins, &blank, recipe, pattern, attempt, maker->progress, error))
        return NULL;
    g_autoptr(MwMaze) maze = mw_recipe_is_planned(recipe) ? make_planned(maker, attempt, error)
                                                          : make_plain(maker, error);
    if (!maze)
        return NULL;
    mw_pins_remove_unwanted_ends(&maker->pins, maze);
    maker->was_unlucky = !mw_task_lay(maze, recipe, MW_TASK_MOVES_WALLS, maker->progress, error);
    if (maker->was_unlucky)
        return NULL;
    mw_pins_release(maze, pattern);
    return g_steal_pointer(&maze);
}

/* Sets `size` to that of the last maze that was tried. */
static MwMaze *make(const MwRecipe *recipe, const MwMaze *pattern, MwSize *size,
                    const MwProgress *progress, GError **error)
{
    const guint64 seed = mw_recipe_seed(recipe);
    const gboolean has_false_ends =
        MAX(recipe->end_counts[MW_ENTRY], recipe->end_counts[MW_EXIT]) > 1;
    Maker maker = {recipe, progress, mw_random_new(seed, MW_STREAM_WALLS)};
    for (guint attempt = 1;; attempt++) {
        g_autoptr(GError) cause = NULL;
        maker.was_unlucky = FALSE;
        MwMaze *maze = make_once(&maker, pattern, attempt - 1, &cause);
        *size = maker.size;
        if (maze)
            return maze;
        if (!maker.was_unlucky || !g_error_matches(cause, MW_ERROR, MW_ERROR_IMPOSSIBLE) ||
            attempt == (has_false_ends ? MOST_PLACINGS : MOST_PLANNINGS)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return NULL;
        }
    }
}

/* A task teaches nothing where the solver never has to choose. */
static gboolean has_pointless_task(const MwRecipe *recipe, const MwMaze *maze)
{
    g_auto(MwJourneyMeter) meter = {0};
    MwJourney journey;
    return recipe->task.kind != MW_TASK_NONE && !mw_end_is_secret(maze, MW_ENTRY) &&
           mw_journey_meter_init(&meter, maze, NULL) &&
           mw_journey_measure(&journey, &meter, maze, NULL) && journey.forks == 0;
}

MwMaze *mw_make_maze_of_about(const MwRecipe *recipe, const MwProgress *progress, GError **error)
{
    MwRecipe sized = *recipe; /* a shallow copy, which must not be freed */
    if (!mw_recipe_check(recipe, error))
        return NULL;
    for (guint growths = 0;; growths++) {
        g_autoptr(GError) cause = NULL;
        MwSize size = {0};
        g_autoptr(MwMaze) maze = make(&sized, NULL, &size, progress, &cause);
        if (maze && (growths == MOST_GROWTHS || !has_pointless_task(recipe, maze)))
            return g_steal_pointer(&maze);
        if (!maze &&
            (growths == MOST_GROWTHS || size.columns == 0 || !mw_recipe_is_planned(recipe) ||
             !g_error_matches(cause, MW_ERROR, MW_ERROR_IMPOSSIBLE))) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return NULL;
        }
        sized.size = (MwSize){(guint)ceil(GROWTH * size.columns), (guint)ceil(GROWTH * size.rows)};
    }
}

MwMaze *mw_make_maze(const MwRecipe *recipe, const MwMaze *pattern, const MwProgress *progress,
                     GError **error)
{
    MwRecipe on_its_grid = *recipe; /* a shallow copy, which must not be freed */
    if (!pattern && recipe->size.columns == 0)
        return mw_make_maze_of_about(recipe, progress, error);
    if (pattern)
        on_its_grid.grid = pattern->grid->kind;
    return mw_recipe_check(&on_its_grid, error)
               ? make(&on_its_grid, pattern, &(MwSize){0}, progress, error)
               : NULL;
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
    mw_layer_remove_kinds(&maze->layer,
                          MW_TASK_KINDS | MW_KIND(MW_ITEM_FALSE_PATH) | MW_KIND(MW_ITEM_ROOM));
    mw_false_ends_open(maze);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwEdge gap = mw_maze_end_gap(pattern, end);
        if (pattern->ends[end] != MW_NO_EDGE)
            mw_maze_set_end(maze, end,
                            gap ? gap : mw_edge(mw_maze_end_cell(pattern, end), MW_NO_SIDE));
    }
    return maze;
}
