#include "mending.h"

#include "analysis/search-tree.h"
#include "constraints/central-room.h"
#include "constraints/locks.h"
#include "constraints/route.h"
#include "errors.h"
#include "layer/false-paths.h"
#include "maze/seed.h"
#include "placing.h"
#include "repair/designed-completion.h"
#include "repair/islands.h"
#include "repair/repair.h"
#include "tasks/tasks.h"

#include <glib/gi18n.h>

static gboolean is_open_along(const MwMaze *maze, const MwCellList *cells)
{
    for (guint32 i = 1; i < cells->len; i++) {
        const MwEdge edge = mw_route_side_between(maze->grid, cells->at[i - 1], cells->at[i]);
        if (!mw_maze_is_open(maze, edge) && !mw_maze_touches_crossing(maze, edge))
            return FALSE;
    }
    return TRUE;
}

MwCellList *mw_design_find_route(const MwDesign *design)
{
    const MwMaze *maze = design->maze;
    g_autoptr(MwCellList) drawn =
        design->recipe.route ? mw_route_trace(maze, design->recipe.route, NULL) : NULL;
    if (!design->recipe.route || (drawn && is_open_along(maze, drawn)))
        return g_steal_pointer(&drawn);
    g_autoptr(MwCellList) solution = mw_solve(maze, NULL, NULL);
    g_autofree char *waypoints =
        solution && solution->len > 1 ? mw_route_format(maze->grid, solution) : NULL;
    return waypoints ? mw_route_trace(maze, waypoints, NULL) : g_steal_pointer(&drawn);
}

/* Locks the route and the room until `saved` is cleared. The route is left out if it conflicts with
 * the user's own locks. */
static gboolean pin_design(MwSavedLocks *saved, MwMaze *maze, const MwCellList *route,
                           GError **error)
{
    if (!mw_locks_save(saved, maze, error))
        return FALSE;
    if (route && (!mw_route_pin(maze, route, NULL) || !mw_locks_check(maze, &(MwCell){0}, NULL))) {
        mw_locks_restore(saved);
        if (!mw_locks_save(saved, maze, error))
            return FALSE;
    }
    mw_room_pin(maze);
    return TRUE;
}

static gboolean lay_task(MwDesign *design, const MwProgress *progress, GError **error)
{
    mw_task_lay(design->maze, &design->recipe, MW_TASK_MOVES_WALLS, progress, NULL);
    return mw_progress_report(progress, 0, 0, error);
}

gboolean mw_design_mend(MwDesign *design, MwMending mending, const MwProgress *progress,
                        GError **error)
{
    MwMaze *maze = design->maze;
    const MwAnalysis *before = mending.before;
    if (before && (!mw_analysis_is_whole(before) || mw_maze_has_tiles(maze)))
        return lay_task(design, progress, error);
    if (mw_maze_has_tiles(maze) || !mw_maze_has_floor(maze))
        return mw_repair(maze, mending.focus, 0, progress, error);
    const MwPreference preference = {.focus = mending.focus,
                                     .keeps_loops = before && before->loops > before->room_loops};
    const MwSymmetry symmetry = mw_symmetry_of(maze, design->recipe.symmetry);
    if (!mw_islands_bridge(maze, progress, error))
        return FALSE;
    if (!preference.keeps_loops && !mw_locks_check(maze, &(MwCell){0}, error))
        return FALSE;
    g_auto(MwSavedLocks) saved = {0};
    if ((mending.route || maze->layer) && !pin_design(&saved, maze, mending.route, error))
        return FALSE;
    MwRandom random = mw_random_new(0, MW_STREAM_WALLS);
    return mw_complete_as_designed(maze, &symmetry, preference, &random, progress, error) &&
           lay_task(design, progress, error);
}

gboolean mw_design_regenerate(MwDesign *design, guint8 *region, MwAlgorithm algorithm, guint64 seed,
                              const MwProgress *progress, GError **error)
{
    MwMaze *maze = design->maze;
    const MwSymmetry symmetry = mw_symmetry_of(maze, design->recipe.symmetry);
    g_autoptr(MwCellList) route = mw_design_find_route(design);
    g_auto(MwSavedLocks) saved = {0};
    MwCarving carving = design->recipe.carving;
    carving.algorithm = algorithm;
    mw_symmetry_spread(&symmetry, maze->grid, region);
    return pin_design(&saved, maze, route, error) &&
           mw_regenerate_region(maze, region, carving, &symmetry, seed, progress, error) &&
           lay_task(design, progress, error);
}

gboolean mw_design_repair(MwDesign *design, const MwProgress *progress, GError **error)
{
    g_autoptr(MwCellList) route = mw_design_find_route(design);
    return mw_design_mend(design, (MwMending){.route = route}, progress, error) &&
           mw_task_lay(design->maze, &design->recipe, MW_TASK_KEEPS_WALLS, progress, error);
}

gboolean mw_design_repair_near(MwDesign *design, MwPoint focus, const MwProgress *progress,
                               GError **error)
{
    g_autoptr(MwCellList) route = mw_design_find_route(design);
    return mw_design_mend(design, (MwMending){.focus = &focus, .route = route}, progress, error);
}

gboolean mw_design_add_false_path(MwDesign *design, MwCellList *cells, const MwProgress *progress,
                                  GError **error)
{
    g_return_val_if_fail(cells->len > 1, FALSE);
    g_autoptr(MwCellList) route = mw_design_find_route(design);
    g_autoptr(MwAnalysis) before = mw_analyse(design->maze, MW_ANALYSE_MEASURES, progress, error);
    if (!before || !mw_maze_allow_locks(design->maze, error))
        return FALSE;
    const MwCellList *way = route ? route : before->solution;
    if (mw_cell_list_index(way, cells->at[0]) == way->len &&
        mw_cell_list_index(way, cells->at[cells->len - 1]) < way->len)
        mw_cell_list_reverse(cells);
    if (mw_false_path_add(design->maze, cells, route) == 0)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("A false path must lead away from the drawn solution, and keep off locks "
                         "and other paths"));
    return mw_design_mend(design, (MwMending){.route = route, .before = before}, progress, error);
}

static gboolean put(MwPlacer placer, const MwItemMove *move, const MwItem *taken, GError **error)
{
    const char *text = taken ? taken->text : move->text;
    const double own_width =
        taken && taken->kind == MW_ITEM_PICTURE ? mw_rect_width(taken->box) : 0;
    const double width = move->width > 0 ? move->width : own_width;
    if (!text)
        return TRUE;
    return width > 0 ? mw_place_picture(placer, move->to, width, text, error)
                     : mw_place_text(placer, move->to, text, error);
}

gboolean mw_design_move_item(MwDesign *design, const MwItemMove *move, const MwProgress *progress,
                             GError **error)
{
    /* This reference keeps the item alive after it has been removed from the maze. */
    g_autoptr(MwLayer) layer = mw_layer_ref(design->maze->layer);
    const MwItem *taken = move->takes && layer ? mw_item_near(design->maze, move->from) : NULL;
    if (move->takes && !taken)
        return TRUE;
    g_autoptr(MwCellList) route = mw_design_find_route(design);
    g_autoptr(MwAnalysis) before = mw_analyse(design->maze, MW_ANALYSE_MEASURES, progress, error);
    if (!before)
        return FALSE;
    if (taken)
        mw_item_remove(design->maze, taken);
    if (move->puts && !put((MwPlacer){.design = design, .route = route}, move, taken, error))
        return FALSE;
    const gboolean covers_more = mw_maze_count_floor(design->maze) < before->cells;
    const MwMending mending = {
        .focus = covers_more ? &move->to : NULL, .route = route, .before = before};
    return mw_design_mend(design, mending, progress, error);
}
