#include "pins.h"

#include "constraints/central-room.h"
#include "constraints/crossings.h"
#include "constraints/locks.h"
#include "constraints/loops.h"
#include "constraints/route.h"
#include "generators/picture-route.h"
#include "layer/false-ends.h"
#include "layer/false-paths.h"
#include "maze/boundary.h"
#include "maze/endpoints.h"
#include "maze/seed.h"

#include <string.h>

/* If a room has an image but no size, it takes this fraction of the maze's shorter side. */
#define USUAL_ROOM_SHARE 0.3

typedef struct {
    MwPins *pins;
    const MwRecipe *recipe;
    const MwProgress *progress;
    guint64 seed;
    MwCellList *route; /* may be NULL */
} Pinner;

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
static gboolean pin_route(Pinner *pinner, MwMaze *picture, GError **error)
{
    MwMaze *pins = pinner->pins->maze;
    MwRandom random = mw_random_new(pinner->seed, MW_STREAM_PICTURE);
    MwEdge gaps[MW_ENDS] = {0};
    const MwCellList *route = pinner->route =
        picture ? mw_picture_route(pins, picture, &random, gaps, pinner->progress, error)
                : mw_route_trace(pins, pinner->recipe->route, error);
    if (!route)
        return FALSE;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwCell cell = route->at[end == MW_ENTRY ? 0 : route->len - 1];
        pinner->pins->places[end] = (MwPlace){MW_PLACE_CELL, mw_grid_locate(pins->grid, cell),
                                              picture ? mw_edge_side(gaps[end]) : MW_ANY_SIDE};
    }
    return mw_route_pin(pins, route, error);
}

static MwTilePicks tile_picks(const MwRecipe *recipe)
{
    return mw_algorithm_makes_levels(recipe->carving.algorithm) ? MW_TILES_ROOMS : MW_TILES_ANY;
}

/* A tile maze is carved from its endpoints, and difficulty is measured between them; so both are
 * chosen even where they are not wanted, and removed at the end. */
static gboolean choose_ends(Pinner *pinner, GError **error)
{
    MwPlace places[MW_ENDS];
    for (MwEnd end = 0; end < MW_ENDS; end++)
        places[end] = pinner->pins->places[end].kind == MW_PLACE_NONE
                          ? (MwPlace){.kind = MW_PLACE_AUTO}
                          : pinner->pins->places[end];
    /* With several entries or exits, start at the top. From a corner, one entry would have the exit
     * straight below it. */
    if (places[MW_ENTRY].kind == MW_PLACE_AUTO && places[MW_EXIT].kind == MW_PLACE_AUTO &&
        MAX(pinner->recipe->end_counts[MW_ENTRY], pinner->recipe->end_counts[MW_EXIT]) > 1 &&
        !mw_recipe_has_shape(pinner->recipe))
        places[MW_ENTRY].kind = MW_PLACE_TOP;
    return mw_endpoints_choose(pinner->pins->maze, places, tile_picks(pinner->recipe), pinner->seed,
                               pinner->pins->maze->ends, pinner->progress, error);
}

/* The route has priority over the false paths, so they are removed first and added again here. */
static void lay_false_paths(const Pinner *pinner, const MwMaze *pattern)
{
    MW_FOR_EACH_ITEM (path, pattern ? pattern->layer : NULL, MW_KIND(MW_ITEM_FALSE_PATH))
        mw_false_path_add(pinner->pins->maze, path->cells, pinner->route);
}

static void lift_false_paths(MwMaze *maze)
{
    mw_false_paths_remove_all(maze);
    for (MwCell cell = 0; maze->locks && cell < maze->grid->slots; cell++)
        maze->cells[cell] &= maze->locks[cell] | MW_SOLID;
}

static gboolean pin_room(const Pinner *pinner, GError **error)
{
    const MwRecipe *recipe = pinner->recipe;
    MwMaze *maze = pinner->pins->maze;
    const MwRect bounds = mw_floor_bounds(maze);
    const double usual =
        MAX(2, round(USUAL_ROOM_SHARE * MIN(mw_rect_width(bounds), mw_rect_height(bounds))));
    if (!mw_room_add(maze, recipe->room > 1 ? recipe->room : (guint)usual, &pinner->pins->symmetry,
                     error) ||
        (pinner->route && !mw_room_check_route(maze, pinner->route, error)) ||
        !mw_maze_allow_locks(maze, error))
        return FALSE;
    mw_room_pin(maze);
    MwRandom random = mw_random_new(pinner->seed, MW_STREAM_ROOM);
    const double angle =
        G_PI / 2 *
        (recipe->symmetry == MW_SYMMETRY_MIRROR ? 1 + 2 * mw_random_below(&random, 2)
                                                : mw_random_below(&random, 4));
    return recipe->room_doors == 0 ||
           mw_room_pin_doors(maze, recipe->room_doors, (MwPoint){cos(angle), sin(angle)},
                             pinner->route, error);
}

/* Whether the existing false ends stay in place. They do if the true endpoint is at a given cell,
 * as after the user has moved one of them, and they are all still valid. */
static gboolean keeps_false_ends(const Pinner *pinner, MwEnd end)
{
    const MwMaze *maze = pinner->pins->maze;
    const guint kind = MW_KIND(mw_false_end_kind(end));
    gboolean keeps = pinner->pins->places[end].kind == MW_PLACE_CELL &&
                     mw_layer_count(maze->layer, kind) + 1 == pinner->recipe->end_counts[end];
    MW_FOR_EACH_ITEM (item, maze->layer, kind) {
        const MwCell cell = mw_edge_cell(item->place);
        keeps = keeps && mw_maze_is_floor(maze, cell) && cell != mw_maze_end_cell(maze, MW_ENTRY) &&
                cell != mw_maze_end_cell(maze, MW_EXIT) &&
                !(pinner->route && mw_cell_list_index(pinner->route, cell) < pinner->route->len);
    }
    return keeps;
}

static gboolean spread_ends(const Pinner *pinner, guint attempt, GError **error)
{
    MwMaze *maze = pinner->pins->maze;
    MwRandom random = mw_random_new(pinner->seed + attempt, MW_STREAM_FALSE_ENDS);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (attempt > 0 || !keeps_false_ends(pinner, end))
            mw_layer_remove_kinds(&maze->layer, MW_KIND(mw_false_end_kind(end)));
    }
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const guint count = pinner->recipe->end_counts[end];
        if (count < 2 || mw_end_is_secret(maze, end))
            continue;
        if (pinner->route && mw_edge_side(maze->ends[end]) == MW_NO_SIDE)
            return mw_fail(error, MW_ERROR_USAGE,
                           _("With several entries or exits, the route must reach the border"));
        if (!mw_false_ends_spread(maze, end, count, pinner->pins->places[end].kind == MW_PLACE_CELL,
                                  attempt > 0, &random, error))
            return FALSE;
        pinner->pins->places[end].kind = MW_PLACE_CELL;
    }
    return mw_count_false_ends(maze) == 0 || mw_maze_allow_locks(maze, error);
}

gboolean mw_pins_lay(MwPins *pins, const MwBlankMaze *blank, const MwRecipe *recipe,
                     const MwMaze *pattern, guint attempt, const MwProgress *progress,
                     GError **error)
{
    MwMaze *maze = blank->maze;
    *pins = (MwPins){recipe,
                     maze,
                     FALSE,
                     {recipe->places[MW_ENTRY], recipe->places[MW_EXIT]},
                     mw_symmetry_of(maze, recipe->symmetry)};
    Pinner pinner = {pins, recipe, progress, mw_recipe_seed(recipe)};
    MwRandom random = mw_random_new(pinner.seed, MW_STREAM_CROSSINGS);
    const gboolean weaves = recipe->grid == MW_GRID_WEAVE && recipe->crossings > 0;
    MwCell conflict = MW_NO_CELL;
    mw_layer_remove_kinds(&maze->layer, MW_TASK_KINDS | MW_KIND(MW_ITEM_ROOM));
    if (!keep_locks(maze, pattern, error))
        return FALSE;
    lift_false_paths(maze);
    gboolean going =
        (!(blank->picture || recipe->route) || pin_route(&pinner, blank->picture, error)) &&
        mw_locks_check(maze, &conflict, error) &&
        (!mw_recipe_has_room(recipe) || pin_room(&pinner, error)) && choose_ends(&pinner, error) &&
        spread_ends(&pinner, attempt, error);
    if (going && maze->locks && !blank->picture)
        lay_false_paths(&pinner, pattern);
    g_clear_pointer(&pinner.route, mw_cell_list_unref);
    pins->any = weaves || maze->locks || maze->layer || pins->symmetry.order > 1;
    return going && (!weaves || mw_crossings_scatter(maze, recipe->crossings, &pins->symmetry,
                                                     &random, progress, error));
}

gboolean mw_pins_open_loops(const MwPins *pins, MwMaze *maze, const MwProgress *progress,
                            GError **error)
{
    const MwRecipe *recipe = pins->recipe;
    MwRandom random = mw_random_new(mw_recipe_seed(recipe), MW_STREAM_LOOPS);
    MwShortCuts short_cuts =
        mw_recipe_is_planned(recipe) ? MW_SHORT_CUTS_SMALLEST : MW_SHORT_CUTS_ANY;
    if (recipe->route)
        short_cuts = MW_SHORT_CUTS_NONE;
    return recipe->loops == 0 || mw_open_dead_ends(maze, recipe->loops, short_cuts, &pins->symmetry,
                                                   &random, progress, error);
}

static void remove_stand_ins(const MwPins *pins, MwMaze *maze, MwPlaceKind kind)
{
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (pins->places[end].kind != kind)
            continue;
        /* An acyclic maze keeps the endpoint's old tile as floor, as it may be a dead end. */
        if (mw_algorithm_makes_levels(pins->recipe->carving.algorithm))
            mw_endpoint_move(maze, end, MW_NO_EDGE);
        else
            mw_maze_set_end(maze, end, MW_NO_EDGE);
    }
}

void mw_pins_remove_unwanted_ends(const MwPins *pins, MwMaze *maze)
{
    remove_stand_ins(pins, maze, MW_PLACE_NONE);
}

gboolean mw_pins_place_farthest(const MwPins *pins, MwMaze *maze, const MwProgress *progress,
                                GError **error)
{
    MwPlace places[MW_ENDS];
    if (pins->places[MW_ENTRY].kind != MW_PLACE_FARTHEST &&
        pins->places[MW_EXIT].kind != MW_PLACE_FARTHEST)
        return TRUE;
    for (MwEnd end = 0; end < MW_ENDS; end++)
        places[end] = pins->places[end].kind == MW_PLACE_FARTHEST ? pins->places[end]
                                                                  : mw_place_of_end(maze, end);
    remove_stand_ins(pins, maze, MW_PLACE_FARTHEST);
    return mw_endpoints_place(maze, places, mw_recipe_seed(pins->recipe), progress, error);
}

void mw_pins_release(MwMaze *maze, const MwMaze *pattern)
{
    if (!maze->locks || !pattern || !pattern->locks) {
        g_clear_pointer(&maze->locks, g_free);
        return;
    }
    memcpy(maze->locks, pattern->locks, maze->grid->slots);
    mw_false_paths_set_locked(maze, pattern->layer, FALSE);
    mw_false_paths_set_locked(maze, maze->layer, TRUE);
}
