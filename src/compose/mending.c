#include "mending.h"

#include "analysis/search-tree.h"
#include "constraints/central-room.h"
#include "constraints/locks.h"
#include "constraints/route.h"
#include "maze/seed.h"
#include "repair/designed-completion.h"
#include "repair/islands.h"
#include "repair/repair.h"
#include "tasks/tasks.h"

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

/* A route that a lock has shut since is given up. */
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

static gboolean complete(MwDesign *design, MwPreference preference, const MwCellList *route,
                         const MwProgress *progress, GError **error)
{
    MwMaze *maze = design->maze;
    MwRandom random = mw_random_new(0, MW_STREAM_WALLS);
    const MwSymmetry symmetry = mw_symmetry_of(maze, design->recipe.symmetry);
    g_auto(MwSavedLocks) saved = {0};
    return mw_islands_bridge(maze, progress, error) &&
           (preference.keeps_loops || mw_locks_check(maze, &(MwCell){0}, error)) &&
           (!(route || maze->layer) || pin_design(&saved, maze, route, error)) &&
           mw_complete_as_designed(maze, &symmetry, preference, &random, progress, error) &&
           lay_task(design, progress, error);
}

gboolean mw_design_mend(MwDesign *design, const MwPoint *focus, const MwCellList *route,
                        const MwProgress *progress, GError **error)
{
    if (mw_maze_has_tiles(design->maze) || !mw_maze_has_floor(design->maze))
        return mw_repair(design->maze, focus, 0, progress, error);
    return complete(design, (MwPreference){.focus = focus}, route, progress, error);
}

gboolean mw_design_mend_like(MwDesign *design, const MwAnalysis *model, const MwPoint *focus,
                             const MwCellList *route, const MwProgress *progress, GError **error)
{
    if (!mw_analysis_is_whole(model) || mw_maze_has_tiles(design->maze))
        return lay_task(design, progress, error);
    return complete(design,
                    (MwPreference){.focus = focus, .keeps_loops = model->loops > model->room_loops},
                    route, progress, error);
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
    return mw_design_mend(design, NULL, route, progress, error) &&
           mw_task_lay(design->maze, &design->recipe, MW_TASK_KEEPS_WALLS, progress, error);
}
