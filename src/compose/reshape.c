#include "reshape.h"

#include "analysis/search-tree.h"
#include "carry-over.h"
#include "endpoints.h"
#include "image.h"
#include "outlines/painting.h"
#include "repair/completion.h"
#include "route.h"
#include "tiles/tile-view.h"

/* Takes a maze that has another grid, and has the recipe say so. */
static gboolean adopt(MwDesign *design, MwMaze *maze, MwMaze *unedited)
{
    mw_design_take_maze(design, maze);
    g_clear_pointer(&design->unedited, mw_maze_unref);
    design->unedited = unedited;
    if (maze)
        mw_recipe_describe(&design->recipe, maze);
    return maze != NULL;
}

/* A drawn route is the solution, however that has been edited since. Returns NULL without one. */
static MwCellList *find_route(const MwMaze *maze, gboolean has_route, const MwProgress *progress)
{
    g_autoptr(MwCellList) solution = has_route ? mw_solve(maze, progress, NULL) : NULL;
    return solution && solution->len > 1 ? g_steal_pointer(&solution) : NULL;
}

static void set_route(MwDesign *design, const MwCellList *cells)
{
    g_autofree char *route = mw_route_format(design->maze->grid, cells);
    mw_set_text(&design->recipe.route, route);
    mw_recipe_adapt(&design->recipe, "route");
}

static void follow_solution(MwDesign *design, gboolean has_route, const MwProgress *progress)
{
    g_autoptr(MwCellList) route = find_route(design->maze, has_route, progress);
    if (route)
        set_route(design, route);
}

gboolean mw_design_turn(MwDesign *design, MwTurn turn, const MwProgress *progress, GError **error)
{
    const gboolean has_route = design->recipe.route != NULL;
    if (!adopt(design, mw_maze_turn(design->maze, turn, error),
               design->unedited ? mw_maze_turn(design->unedited, turn, NULL) : NULL))
        return FALSE;
    const MwSpot signs = mw_turn_spot(turn, (MwSpot){0, 0}, (MwSpot){1, 1});
    g_autofree char *photo = design->recipe.photo
                                 ? mw_image_turn(design->recipe.photo, turn >= MW_TURN_RIGHT,
                                                 (MwPoint){signs.x, signs.y})
                                 : NULL;
    mw_set_text(&design->recipe.photo, photo);
    follow_solution(design, has_route, progress);
    return TRUE;
}

static guint64 seed_of(const MwDesign *design)
{
    return mw_seed_from_text(design->recipe.seed ? design->recipe.seed : "");
}

/* Takes the grid over. It may be NULL, after an error. */
static gboolean move_to(MwDesign *design, MwGrid *cut, gboolean perfect, const MwProgress *progress,
                        GError **error)
{
    g_autoptr(MwGrid) grid = cut;
    const gboolean has_route = design->recipe.route != NULL;
    MwMaze *maze =
        grid ? mw_maze_carry_over(design->maze, grid, perfect, seed_of(design), progress, error)
             : NULL;
    if (!maze)
        return FALSE;
    adopt(design, maze,
          design->unedited
              ? mw_maze_carry_over(design->unedited, grid, perfect, seed_of(design), progress, NULL)
              : NULL);
    follow_solution(design, has_route, progress);
    return TRUE;
}

/* The size and the named places of the recipe still hold, so they stay as the user has set them. */
gboolean mw_design_paint(MwDesign *design, const GArray *stroke, gboolean removes, gboolean perfect,
                         const MwProgress *progress, GError **error)
{
    MwRecipe *recipe = &design->recipe;
    const MwSize size = recipe->size;
    const MwPlace places[] = {recipe->places[MW_ENTRY], recipe->places[MW_EXIT]};
    if (!move_to(design, mw_paint_outline(design, stroke, removes, progress, error), perfect,
                 progress, error))
        return FALSE;
    recipe->size = size;
    for (MwEnd end = 0; end < MW_ENDS; end++)
        recipe->places[end] = places[end].kind == MW_PLACE_CELL ? recipe->places[end] : places[end];
    return TRUE;
}

static MwCell same_cell(const MwMaze *from, const MwMaze *to, MwCell cell)
{
    return mw_grid_cell(to->grid, mw_grid_locate(from->grid, cell));
}

/* Returns waypoints on the resized maze: the longest stretch of the route that is left, between
 * the endpoints that have moved into new cells. */
static char *carry_route(const MwMaze *before, const MwMaze *resized, const MwCellList *route,
                         GError **error)
{
    guint first = 0;
    guint length = 0;
    for (guint i = 0, run = 0; i < route->len; i++) {
        run = mw_maze_is_floor(resized, same_cell(before, resized, route->at[i])) ? run + 1 : 0;
        first = run > length ? i + 1 - run : first;
        length = MAX(length, run);
    }
    g_autoptr(MwCellList) points = mw_cell_list_new();
    if (!mw_cell_list_reserve(points, length + MW_ENDS, error))
        return NULL;
    const MwCell ends[] = {mw_maze_end_cell(resized, MW_ENTRY), mw_maze_end_cell(resized, MW_EXIT)};
    if (first == 0 && ends[MW_ENTRY] && !same_cell(resized, before, ends[MW_ENTRY]))
        points->at[points->len++] = ends[MW_ENTRY];
    for (guint i = first; i < first + length; i++)
        points->at[points->len++] = same_cell(before, resized, route->at[i]);
    if (first + length == route->len && ends[MW_EXIT] && !same_cell(resized, before, ends[MW_EXIT]))
        points->at[points->len++] = ends[MW_EXIT];
    return mw_route_format(resized->grid, points);
}

/* The route is locked for the while, so that the maze is completed around it. */
static gboolean lay_route(MwMaze *maze, const MwCellList *route, guint64 seed,
                          const MwProgress *progress, GError **error)
{
    MwRandom random = mw_random_new(seed, MW_STREAM_WALLS);
    g_autoptr(MwMaze) before = mw_maze_copy(maze, error);
    MwPlace places[MW_ENDS];
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwCell cell = route->at[end == MW_ENTRY ? 0 : route->len - 1];
        places[end] = cell == mw_maze_end_cell(maze, end)
                          ? mw_place_of_end(maze, end)
                          : (MwPlace){MW_PLACE_CELL, mw_grid_locate(maze->grid, cell), MW_ANY_SIDE};
    }
    if (!before || !mw_route_pin(maze, route, error) ||
        !mw_complete(maze, (MwPreference){0}, &random, progress, error))
        return FALSE;
    g_free(maze->locks);
    maze->locks = g_steal_pointer(&before->locks);
    return mw_endpoints_place(maze, places, seed, progress, error);
}

gboolean mw_design_resize(MwDesign *design, MwSize size, const MwProgress *progress, GError **error)
{
    if (design->maze->grid->mesh)
        return move_to(design, mw_crop_outline(design, size, progress, error), FALSE, progress,
                       error);
    const guint64 seed = seed_of(design);
    g_autoptr(MwCellList) drawn = find_route(design->maze, design->recipe.route != NULL, progress);
    g_autoptr(MwMaze) resized = mw_maze_resize(design->maze, size, seed, progress, error);
    g_autofree char *waypoints =
        resized && drawn ? carry_route(design->maze, resized, drawn, NULL) : NULL;
    g_autoptr(MwCellList) route = waypoints ? mw_route_trace(resized, waypoints, NULL) : NULL;
    if (!resized || (route && !lay_route(resized, route, seed, progress, error)))
        return FALSE;
    adopt(design, g_steal_pointer(&resized),
          design->unedited ? mw_maze_resize(design->unedited, size, seed, progress, NULL) : NULL);
    if (route)
        set_route(design, route);
    return TRUE;
}

gboolean mw_design_to_tiles(MwDesign *design, GError **error)
{
    return adopt(design, mw_maze_to_tiles(design->maze, error),
                 design->unedited ? mw_maze_to_tiles(design->unedited, NULL) : NULL);
}
