/* Whatever must be in the maze (locks, a route, a room, crossings) is laid down first, as pins.
 * The algorithm carves without knowing of them, and the completion pass reconciles the two. */
#include "make-maze.h"

#include "endpoints.h"
#include "generators/picture-route.h"
#include "layer/false-ends.h"
#include "layer/false-paths.h"
#include "locks.h"
#include "loops.h"
#include "pins.h"
#include "repair/designed-completion.h"
#include "repair/parts.h"
#include "tasks/tasks.h"

#include <glib/gi18n.h>
#include <string.h>

/* With several entries or exits: how often they are placed anew, and the cells that the tries to
 * divide one carving may visit. */
#define MOST_PLACINGS 8U
#define DIVISION_BUDGET 100000U

typedef struct {
    const MwRecipe *recipe;
    const MwProgress *progress;
    guint64 seed;
    MwRandom random;
    MwPins pins;
    gboolean undivided; /* no way was found to give each false end its share */
} Maker;

static void open_gaps(MwMaze *maze)
{
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_maze_set_end(maze, end, maze->ends[end]);
    mw_false_ends_open(maze);
}

/* The algorithm carves under the pictures too, as some need full rows. */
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

/* Carves the blank maze itself if it will not be needed again, which saves a copy of a huge maze.
 */
static MwMaze *carve_and_pin(Maker *maker, gboolean last, GError **error)
{
    MwMaze *pins = maker->pins.maze;
    g_autoptr(MwMaze) maze =
        last && !maker->pins.any ? mw_maze_ref(pins) : mw_maze_copy_outline(pins, error);
    if (!maze)
        return NULL;
    memmove(maze->ends, pins->ends, sizeof maze->ends);
    return carve_outline(maker, maze, error) &&
                   (!maker->pins.any || mw_locks_impose(maze, pins, error))
               ? g_steal_pointer(&maze)
               : NULL;
}

static gboolean complete(Maker *maker, MwMaze *maze, GError **error)
{
    return mw_complete_as_designed(maze, &maker->pins.symmetry, (MwPreference){0}, &maker->random,
                                   maker->progress, error);
}

/* Cutting a symmetric maze gently changes one wall for each false end, and seldom gives fair parts.
 */
static gboolean divide_gently(Maker *maker, MwMaze *maze, gboolean *fair, GError **error)
{
    g_autoptr(MwLayer) layer = mw_layer_ref(maze->layer);
    mw_layer_remove_kinds(&maze->layer, MW_FALSE_END_KINDS);
    const gboolean completed = complete(maker, maze, error);
    mw_layer_set(&maze->layer, layer);
    return completed &&
           mw_parts_divide(maze, MW_DIVIDE_GENTLY, &maker->random, fair, maker->progress, error);
}

/* Tries the ways of dividing in turn, from the one that changes least. */
static MwMaze *carve_in_parts(Maker *maker, GError **error)
{
    const guint tries = CLAMP(DIVISION_BUDGET / maker->pins.maze->grid->cell_count, 2, 300);
    const guint counts[] = {[MW_DIVIDE_GENTLY] = maker->pins.symmetry.order > 1 ? tries : 0,
                            [MW_DIVIDE_WINDING] = MIN(tries, 6),
                            [MW_DIVIDE_COMPACTLY] = MIN(tries, 20)};
    for (MwDivision division = 0; division < G_N_ELEMENTS(counts); division++) {
        for (guint i = 0; i < counts[division]; i++) {
            g_autoptr(MwMaze) maze = mw_progress_report(maker->progress, 0, 0, error)
                                         ? carve_and_pin(maker, FALSE, error)
                                         : NULL;
            gboolean fair = FALSE;
            if (!maze ||
                !(division == MW_DIVIDE_GENTLY ? divide_gently(maker, maze, &fair, error)
                                               : mw_parts_divide(maze, division, &maker->random,
                                                                 &fair, maker->progress, error)))
                return NULL;
            if (fair)
                return g_steal_pointer(&maze);
        }
    }
    maker->undivided = TRUE;
    g_set_error_literal(
        error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
        _("The maze has no room for so many entries or exits; make it larger, or take fewer"));
    return NULL;
}

static MwMaze *carve(Maker *maker, gboolean last, GError **error)
{
    g_autoptr(MwMaze) maze = mw_count_false_ends(maker->pins.maze) > 0
                                 ? carve_in_parts(maker, error)
                                 : carve_and_pin(maker, last, error);
    if (!maze || (maker->pins.any && !complete(maker, maze, error)))
        return NULL;
    if (mw_recipe_has_picture(maker->recipe) &&
        !mw_picture_camouflage(maze, maker->recipe->carving, &maker->random, maker->progress,
                               error))
        return NULL;
    open_gaps(maze);
    return g_steal_pointer(&maze);
}

static gboolean is_farthest(const Maker *maker, MwEnd end)
{
    return maker->pins.places[end].kind == MW_PLACE_FARTHEST;
}

/* Takes away the endpoints that only stood in for places of this kind. */
static void remove_ends(const Maker *maker, MwMaze *maze, MwPlaceKind kind)
{
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        /* An acyclic maze keeps the endpoint's old tile as floor, as it may be a dead end. */
        if (maker->pins.places[end].kind == kind &&
            mw_algorithm_makes_levels(maker->recipe->carving.algorithm))
            mw_endpoint_move(maze, end, MW_NO_EDGE);
        else if (maker->pins.places[end].kind == kind)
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
        places[end] =
            is_farthest(maker, end) ? maker->pins.places[end] : mw_place_of_end(maze, end);
    remove_ends(maker, maze, MW_PLACE_FARTHEST);
    return mw_endpoints_place(maze, places, maker->seed, maker->progress, error);
}

static MwMaze *carve_with_loops(Maker *maker, gboolean last, GError **error)
{
    const guint loops = maker->recipe->loops;
    const MwShortCuts short_cuts = maker->recipe->route ? MW_SHORT_CUTS_NONE : MW_SHORT_CUTS_ANY;
    MwRandom random = mw_random_new(maker->seed, MW_STREAM_LOOPS);
    g_autoptr(MwMaze) maze = carve(maker, last, error);
    return maze && (loops == 0 || mw_open_dead_ends(maze, loops, short_cuts, &maker->pins.symmetry,
                                                    &random, maker->progress, error))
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

static gboolean tune(const Maker *maker, MwMaze *maze, MwTuning tuning, GError **error)
{
    MwRandom random = mw_random_new(maker->seed, MW_STREAM_TUNING);
    const gboolean has_decoys =
        mw_layer_count(maker->pins.maze->layer, MW_KIND(MW_ITEM_FALSE_PATH)) > 0;
    g_autofree guint8 *avoided =
        has_decoys ? mw_new(guint8, maker->pins.maze->grid->slots, error) : NULL;
    if (has_decoys && !avoided)
        return FALSE;
    mw_false_paths_mark(maze, avoided, TRUE);
    tuning.avoided = avoided;
    return mw_difficulty_tune(maze, tuning, &random, maker->progress, error);
}

/* Each candidate is measured as it would be delivered, with its loops and its endpoints. */
static MwMaze *make_to_difficulty(Maker *maker, GError **error)
{
    MwTuning tuning = mw_recipe_tuning(maker->recipe);
    tuning.move_ends = place_farthest;
    tuning.data = maker;
    const MwMaze *pins = maker->pins.maze;
    const gboolean untunable = mw_maze_has_tiles(pins) || maker->pins.symmetry.order > 1;
    const guint candidates = mw_difficulty_candidates(pins->grid->cell_count,
                                                      untunable && mw_count_false_ends(pins) == 0);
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

    if (!untunable && !tune(maker, best, tuning, error))
        return NULL;
    remove_ends(maker, best, MW_PLACE_NONE);
    return g_steal_pointer(&best);
}

static MwMaze *make_once(Maker *maker, const MwMaze *pattern, guint attempt, GError **error)
{
    const MwRecipe *recipe = maker->recipe;
    g_auto(MwBlankMaze) blank = {0};
    if (!mw_blank_maze_init(&blank, recipe, pattern, maker->progress, error) ||
        !mw_task_check(&recipe->task, blank.maze, error) ||
        !mw_pins_lay(&maker->pins, &blank, recipe, pattern, attempt, maker->progress, error))
        return NULL;
    g_autoptr(MwMaze) maze = mw_recipe_tuning(recipe).difficulty == MW_DIFFICULTY_ANY
                                 ? make_plain(maker, error)
                                 : make_to_difficulty(maker, error);
    if (!maze || !mw_task_lay(maze, recipe,
                              recipe->difficulty == MW_DIFFICULTY_ANY ? MW_TASK_SHAPES_WALLS
                                                                      : MW_TASK_MOVES_WALLS,
                              maker->progress, error))
        return NULL;
    mw_pins_release(maze, pattern);
    return g_steal_pointer(&maze);
}

static MwMaze *make(const MwRecipe *recipe, const MwMaze *pattern, const MwProgress *progress,
                    GError **error)
{
    const guint64 seed = mw_recipe_seed(recipe);
    Maker maker = {recipe, progress, seed, mw_random_new(seed, MW_STREAM_WALLS)};
    if (!mw_recipe_check(recipe, error))
        return NULL;
    for (guint attempt = 0;; attempt++) {
        g_autoptr(GError) cause = NULL;
        maker.undivided = FALSE;
        MwMaze *maze = make_once(&maker, pattern, attempt, &cause);
        if (!maze && (!maker.undivided || attempt + 1 == MOST_PLACINGS))
            g_propagate_error(error, g_steal_pointer(&cause));
        if (!cause)
            return maze;
    }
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
