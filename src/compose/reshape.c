#include "reshape.h"

#include "analysis/search-tree.h"
#include "carrying/carry-layer.h"
#include "constraints/route.h"
#include "image/image.h"
#include "layer/covering.h"
#include "layer/false-ends.h"
#include "layer/false-paths.h"
#include "maze/endpoints.h"
#include "mending.h"
#include "outlines/painting.h"
#include "tiles/tile-view.h"
#include "transform/resizing.h"
#include "transform/transfer.h"
#include "transform/turn-maze.h"

#include <glib/gi18n.h>

/* Gives the design these mazes, and updates the recipe to describe the new grid. Returns FALSE if
 * `maze` is NULL. */
static gboolean adopt(MwDesign *design, MwMaze *maze, MwMaze *unedited)
{
    mw_design_take_maze(design, maze);
    g_clear_pointer(&design->unedited, mw_maze_unref);
    design->unedited = unedited;
    if (maze)
        mw_recipe_describe(&design->recipe, maze);
    return maze != NULL;
}

/* Returns the present solution, which stands for the drawn route as walls may have been edited
 * since. Returns NULL if no route was drawn. */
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

/* An operation that moves cells. `run` gets the maze without its layer, which is then carried over
 * by `motion`. The members after that are the arguments of the different operations. */
typedef struct Reshaping Reshaping;
struct Reshaping {
    MwMaze *(*run)(Reshaping *reshaping, const MwMaze *maze, GError **error);
    const MwProgress *progress;
    guint64 seed;
    MwMotion motion;
    MwTurn turn;
    MwSize size;
    MwGrid *grid;
    gboolean perfect;
};

static MwMaze *without_layer(MwMaze *maze, GError **error)
{
    MwMaze *bare = maze->layer ? mw_maze_copy(maze, error) : mw_maze_ref(maze);
    if (bare && bare->layer) {
        mw_false_paths_remove_all(bare);
        mw_false_ends_remove_all(bare);
        mw_uncover_all(bare);
        mw_layer_set(&bare->layer, NULL);
    }
    return bare;
}

/* Gives a design with the new maze the layer of the old one. */
static gboolean restore_layer(MwDesign *design, const MwMaze *old, const Reshaping *reshaping,
                              MwLosses *losses, GError **error)
{
    MwCarrier carrier = {.map = {.from = old, .to = design->maze, .motion = reshaping->motion},
                         .design = design};
    g_autoptr(MwAnalysis) before = mw_analyse(old, MW_ANALYSE_MEASURES, reshaping->progress, error);
    if (!before || !mw_carry_items(&carrier, error) || !mw_carry_false_paths(&carrier, NULL, error))
        return FALSE;
    *losses = carrier.losses;
    mw_false_ends_open(design->maze);
    return mw_design_mend(design, (MwMending){.before = reshaping->perfect ? NULL : before},
                          reshaping->progress, error);
}

static MwMaze *reshape_maze(const MwDesign *design, MwMaze *maze, Reshaping *reshaping,
                            MwLosses *losses, GError **error)
{
    g_autoptr(MwMaze) bare = without_layer(maze, error);
    g_autoptr(MwDesign) reshaped = mw_design_copy_settings(design);
    reshaped->maze = bare ? reshaping->run(reshaping, bare, error) : NULL;
    *losses = 0;
    return reshaped->maze &&
                   (!maze->layer || restore_layer(reshaped, maze, reshaping, losses, error))
               ? g_steal_pointer(&reshaped->maze)
               : NULL;
}

static gboolean reshape(MwDesign *design, Reshaping *reshaping, MwLosses *losses, GError **error)
{
    const gboolean has_route = design->recipe.route != NULL;
    reshaping->seed = mw_recipe_seed(&design->recipe);
    MwMaze *maze = reshape_maze(design, design->maze, reshaping, losses, error);
    if (!maze)
        return FALSE;
    adopt(design, maze,
          design->unedited ? reshape_maze(design, design->unedited, reshaping, &(MwLosses){0}, NULL)
                           : NULL);
    g_autoptr(MwCellList) route = find_route(maze, has_route, reshaping->progress);
    if (route)
        set_route(design, route);
    return TRUE;
}

static MwMaze *run_turn(Reshaping *reshaping, const MwMaze *maze, GError **error)
{
    return mw_maze_turn(maze, reshaping->turn, &reshaping->motion, error);
}

gboolean mw_design_turn(MwDesign *design, MwTurn turn, MwLosses *losses, const MwProgress *progress,
                        GError **error)
{
    /* After a quarter turn, a mirror's axis lies where no symmetry has one. */
    const MwSymmetryKind symmetry = design->recipe.symmetry;
    if (symmetry == MW_SYMMETRY_MIRROR && mw_turn_is_quarter(turn))
        design->recipe.symmetry = MW_SYMMETRY_NONE;
    Reshaping reshaping = {.run = run_turn, .progress = progress, .turn = turn};
    if (!reshape(design, &reshaping, losses, error))
        return FALSE;
    *losses |= symmetry != design->recipe.symmetry ? MW_LOST_SYMMETRY : 0;
    const MwPoint signs = mw_point_advance(reshaping.motion.right, reshaping.motion.down, 1);
    g_autofree char *photo =
        design->recipe.photo ? mw_image_turn(design->recipe.photo, mw_turn_is_quarter(turn),
                                             (MwPoint){copysign(1, signs.x), copysign(1, signs.y)})
                             : NULL;
    mw_set_text(&design->recipe.photo, photo);
    return TRUE;
}

static MwMaze *run_move(Reshaping *reshaping, const MwMaze *maze, GError **error)
{
    g_autoptr(MwMaze) moved = mw_maze_new(reshaping->grid, error);
    const MwMazeMap map = {.from = maze, .to = moved, .motion = reshaping->motion};
    const MwTransfer transfer = {.makes_perfect = reshaping->perfect, .seed = reshaping->seed};
    if (!moved || !mw_transfer_maze(map, transfer, reshaping->progress, error))
        return NULL;
    return g_steal_pointer(&moved);
}

/* Takes ownership of the grid. NULL means that making it has failed, and has set the error. */
static gboolean move_to(MwDesign *design, MwGrid *cut, gboolean perfect, MwLosses *losses,
                        const MwProgress *progress, GError **error)
{
    g_autoptr(MwGrid) grid = cut;
    return grid && reshape(design,
                           &(Reshaping){.run = run_move,
                                        .progress = progress,
                                        .motion = MW_NO_MOTION,
                                        .grid = grid,
                                        .perfect = perfect},
                           losses, error);
}

/* The size and the named places of the recipe still hold, so they stay as the user has set them. */
static gboolean paint_stroke(MwDesign *design, const GArray *stroke, gboolean removes,
                             gboolean perfect, MwLosses *losses, const MwProgress *progress,
                             GError **error)
{
    MwRecipe *recipe = &design->recipe;
    const MwSize size = recipe->size;
    const MwPlace places[] = {recipe->places[MW_ENTRY], recipe->places[MW_EXIT]};
    MwLosses lost = 0;
    if (!move_to(design, mw_paint_outline(design, stroke, removes, progress, error), perfect, &lost,
                 progress, error))
        return FALSE;
    *losses |= lost;
    recipe->size = size;
    for (MwEnd end = 0; end < MW_ENDS; end++)
        recipe->places[end] = places[end].kind == MW_PLACE_CELL ? recipe->places[end] : places[end];
    return TRUE;
}

gboolean mw_design_paint(MwDesign *design, const GArray *stroke, gboolean removes, gboolean perfect,
                         MwLosses *losses, const MwProgress *progress, GError **error)
{
    const MwSymmetry symmetry = mw_symmetry_of(design->maze, design->recipe.symmetry);
    g_autoptr(GArray) next = mw_polyline_moved(stroke, MW_NO_MOTION);
    *losses = 0;
    for (guint i = 0; i < MAX(symmetry.order, 1); i++) {
        g_autoptr(GArray) line = g_steal_pointer(&next);
        if (!paint_stroke(design, line, removes, perfect, losses, progress, error))
            return FALSE;
        next = mw_polyline_moved(line, symmetry.motion);
    }
    return TRUE;
}

/* Returns waypoints on the resized maze: the longest stretch of the route that is left, between
 * the endpoints that have moved into new cells. */
static char *carry_route(const MwMazeMap *map, const MwCellList *route, GError **error)
{
    const MwMaze *resized = map->to;
    guint first = 0;
    guint length = 0;
    for (guint i = 0, run = 0; i < route->len; i++) {
        run = mw_maze_is_floor(resized, mw_map_target(map, route->at[i])) ? run + 1 : 0;
        first = run > length ? i + 1 - run : first;
        length = MAX(length, run);
    }
    g_autoptr(MwCellList) points = mw_cell_list_new();
    if (!mw_cell_list_reserve(points, length + MW_ENDS, error))
        return NULL;
    const MwCell ends[] = {mw_maze_end_cell(resized, MW_ENTRY), mw_maze_end_cell(resized, MW_EXIT)};
    if (first == 0 && ends[MW_ENTRY] && !mw_map_source(map, ends[MW_ENTRY]))
        points->at[points->len++] = ends[MW_ENTRY];
    for (guint i = first; i < first + length; i++)
        points->at[points->len++] = mw_map_target(map, route->at[i]);
    if (first + length == route->len && ends[MW_EXIT] && !mw_map_source(map, ends[MW_EXIT]))
        points->at[points->len++] = ends[MW_EXIT];
    return mw_route_format(resized->grid, points);
}

/* Puts the endpoints at the ends of the route, and mends the maze around it. */
static gboolean lay_route(MwDesign *design, const MwCellList *route, const MwProgress *progress,
                          GError **error)
{
    MwMaze *maze = design->maze;
    MwPlace places[MW_ENDS];
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwCell cell = route->at[end == MW_ENTRY ? 0 : route->len - 1];
        places[end] = cell == mw_maze_end_cell(maze, end)
                          ? mw_place_of_end(maze, end)
                          : (MwPlace){MW_PLACE_CELL, mw_grid_locate(maze->grid, cell), MW_ANY_SIDE};
    }
    if (!mw_endpoints_place(maze, places, mw_recipe_seed(&design->recipe), progress, error) ||
        !mw_design_mend(design, (MwMending){.route = route}, progress, error))
        return FALSE;
    set_route(design, route);
    return TRUE;
}

static MwMaze *run_resize(Reshaping *reshaping, const MwMaze *maze, GError **error)
{
    return mw_maze_resize(maze, reshaping->size, reshaping->seed, reshaping->progress, error);
}

gboolean mw_design_resize(MwDesign *design, MwSize size, MwLosses *losses,
                          const MwProgress *progress, GError **error)
{
    if (design->maze->grid->mesh)
        return move_to(design, mw_crop_outline(design, size, progress, error), FALSE, losses,
                       progress, error);
    g_autoptr(MwMaze) before = mw_maze_ref(design->maze);
    g_autoptr(MwCellList) drawn = find_route(before, design->recipe.route != NULL, progress);
    mw_set_text(&design->recipe.route, NULL);
    if (!reshape(design,
                 &(Reshaping){
                     .run = run_resize, .progress = progress, .motion = MW_NO_MOTION, .size = size},
                 losses, error))
        return FALSE;
    const MwMazeMap map = {.from = before, .to = design->maze, .motion = MW_NO_MOTION};
    g_autofree char *waypoints = drawn ? carry_route(&map, drawn, NULL) : NULL;
    g_autoptr(MwCellList) route = waypoints ? mw_route_trace(design->maze, waypoints, NULL) : NULL;
    *losses |= drawn && !route ? MW_LOST_ROUTE : 0;
    return !route || lay_route(design, route, progress, error);
}

gboolean mw_design_to_tiles(MwDesign *design, MwLosses *losses, GError **error)
{
    if (mw_count_false_ends(design->maze) > 0)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("A tile maze has only one entry and one exit"));
    *losses = 0;
    MW_FOR_EACH_ITEM (item, design->maze->layer, MW_ALL_KINDS)
        *losses |= MW_KIND(item->kind);
    return adopt(design, mw_maze_to_tiles(design->maze, error),
                 design->unedited ? mw_maze_to_tiles(design->unedited, NULL) : NULL);
}
