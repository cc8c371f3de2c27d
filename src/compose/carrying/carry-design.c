#include "carry-design.h"

#include "blank-maze.h"
#include "carry-layer.h"
#include "carry-locks.h"
#include "carry-outline.h"
#include "constraints/route.h"
#include "make-maze.h"
#include "maze/boundary.h"
#include "mending.h"
#include "page-filling.h"

/* The kinds of item that the user places by hand. The others are made from the recipe. */
#define PLACED_KINDS (MW_ALL_KINDS & ~(MW_TASK_KINDS | MW_FALSE_END_KINDS | MW_KIND(MW_ITEM_ROOM)))

static gboolean has_placed_end(const MwRecipe *recipe, MwEnd end)
{
    return recipe->places[end].kind == MW_PLACE_CELL || recipe->places[end].kind == MW_PLACE_NONE;
}

static MwLosses list_designed(const MwDesign *old, gboolean own_outline)
{
    MwLosses designed = (own_outline ? MW_LOST_OUTLINE : 0) |
                        (old->recipe.route ? MW_LOST_ROUTE : 0) |
                        (mw_maze_has_locks(old->maze) ? MW_LOST_LOCKS : 0);
    MW_FOR_EACH_ITEM (item, old->maze->layer, PLACED_KINDS)
        designed |= MW_KIND(item->kind);
    return designed;
}

static MwMaze *make_blank(const MwDesign *design, const MwDesign *outlined,
                          const MwProgress *progress, GError **error)
{
    g_auto(MwBlankMaze) blank = {0};
    MwRecipe sized = design->recipe; /* borrows the strings */
    if (!mw_recipe_check(&sized, error) ||
        (mw_recipe_fills_page(&sized) &&
         !mw_choose_size_for_page(design, NULL, &sized.size, progress, error)) ||
        !mw_blank_maze_init(&blank, &sized, NULL, progress, error))
        return NULL;
    return outlined ? mw_carry_outline(outlined, &sized, blank.maze->grid, progress, error)
                    : g_steal_pointer(&blank.maze);
}

static void carry_ends(MwCarrier *carrier, const MwRecipe *old)
{
    MwMaze *maze = carrier->map.to;
    MwPlace *places = carrier->design->recipe.places;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (places[end].kind != MW_PLACE_AUTO || !has_placed_end(old, end))
            continue;
        const MwEdge place = mw_map_endpoint(&carrier->map, carrier->map.from->ends[end]);
        if (carrier->map.from->ends[end] == MW_NO_EDGE)
            places[end].kind = MW_PLACE_NONE;
        else if (place == MW_NO_EDGE || mw_edge_cell(place) == mw_maze_end_cell(maze, !end))
            carrier->losses |= MW_LOST_ENDPOINTS;
        else
            places[end] = (MwPlace){
                MW_PLACE_CELL, mw_grid_locate(maze->grid, mw_edge_cell(maze->ends[end] = place)),
                mw_edge_side(place)};
    }
}

/* Extends or shortens both ends of the route, so that it still runs from the entry to the exit. */
static gboolean reach_gaps(const MwCarrier *carrier, MwCellList *line, GError **error)
{
    for (MwEnd end = MW_ENDS; end-- > 0 && line->len > 0;) {
        const MwCell goal =
            mw_edge_cell(mw_map_endpoint(&carrier->map, carrier->map.from->ends[end]));
        const guint32 index = mw_cell_list_index(line, goal);
        if (index < line->len)
            line->len = index + 1;
        else if (goal &&
                 !mw_route_walk(carrier->map.to, line->at[line->len - 1], goal, NULL, line, error))
            return FALSE;
        mw_cell_list_reverse(line);
    }
    return TRUE;
}

/* Returns NULL if the route is lost. On a weave, its crossings are kept if they can be. */
static MwCellList *carry_route(const MwCarrier *carrier, const MwCellList *old)
{
    const MwMaze *maze = carrier->map.to;
    for (int may_cross = maze->grid->kind == MW_GRID_WEAVE; may_cross >= 0; may_cross--) {
        g_autoptr(MwCellList) line = mw_map_path(&carrier->map, old, NULL, NULL);
        if (!line || !reach_gaps(carrier, line, NULL))
            return NULL;
        if (!may_cross)
            mw_erase_loops(line);
        g_autofree char *waypoints = mw_route_format(maze->grid, line);
        MwCellList *route = mw_route_trace(maze, waypoints, NULL);
        if (route)
            return route;
    }
    return NULL;
}

/* The route is pinned while the locks are carried, so that none of them stands in its way. */
static gboolean carry_paths(MwCarrier *carrier, const MwDesign *old, GError **error)
{
    MwMaze *maze = carrier->map.to;
    g_autoptr(MwCellList) drawn = mw_design_find_route(old);
    g_autoptr(MwCellList) route = drawn ? carry_route(carrier, drawn) : NULL;
    g_autofree char *waypoints = route ? mw_route_format(maze->grid, route) : NULL;
    carrier->losses |= old->recipe.route && !route ? MW_LOST_ROUTE : 0;
    if ((route && !mw_route_pin(maze, route, error)) ||
        !mw_carry_false_paths(carrier, route, error) || !mw_carry_locks(carrier, error))
        return FALSE;
    for (guint32 i = 1; route && i < route->len; i++)
        mw_maze_set_locked(maze, mw_route_side_between(maze->grid, route->at[i - 1], route->at[i]),
                           FALSE);
    return !route || mw_design_set(carrier->design, "route", waypoints, error);
}

MwMaze *mw_make_maze_carrying(MwDesign *design, const MwDesign *old, gboolean keeps_outline,
                              MwLosses *losses, const MwProgress *progress, GError **error)
{
    const gboolean own_outline = mw_design_has_own_outline(old, progress);
    const gboolean placed_ends =
        keeps_outline && !mw_maze_has_tiles(old->maze) &&
        (has_placed_end(&old->recipe, MW_ENTRY) || has_placed_end(&old->recipe, MW_EXIT));
    *losses = list_designed(old, own_outline);
    if ((!*losses && !placed_ends) || design->recipe.grid == MW_GRID_TILE ||
        mw_recipe_has_picture(&design->recipe))
        return mw_make_maze_for_page(design, NULL, NULL, progress, error);
    mw_design_take_maze(
        design, make_blank(design, own_outline && keeps_outline ? old : NULL, progress, error));
    if (!design->maze)
        return NULL;
    const MwMotion motion =
        mw_motion_between(mw_floor_bounds(old->maze), mw_floor_bounds(design->maze));
    MwCarrier carrier = {.map = {.from = old->maze, .to = design->maze, .motion = motion},
                         .design = design,
                         .losses = keeps_outline ? 0 : *losses & MW_LOST_OUTLINE};
    if (placed_ends)
        carry_ends(&carrier, &old->recipe);
    if (!mw_carry_items(&carrier, error) || !carry_paths(&carrier, old, error))
        return NULL;
    *losses = carrier.losses & ~MW_FALSE_END_KINDS;
    return mw_make_maze(&design->recipe, design->maze, progress, error);
}
