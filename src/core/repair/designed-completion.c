#include "designed-completion.h"

#include "constraints/locks.h"
#include "errors.h"
#include "flood.h"
#include "layer/false-ends.h"
#include "layer/false-paths.h"
#include "parts.h"
#include "planner/partition.h"
#include "symmetric-completion.h"

#include <glib/gi18n.h>

/* Keeps the flood away from the false ends and the cells that pinned passages join to them. With
 * `wholly`, also from all cells that can be reached from them. */
static gboolean bar_false_ends(MwFlood *flood, gboolean wholly, GError **error)
{
    g_auto(MwFront) front = mw_front_new(MW_FLOOD_BARRED);
    gboolean going = TRUE;
    MW_FOR_EACH_ITEM (item, flood->maze->layer, MW_FALSE_END_KINDS)
        going = going && (!mw_maze_is_floor(flood->maze, mw_edge_cell(item->place)) ||
                          mw_flood_take(flood, &front, mw_edge_cell(item->place), error));
    while (going && wholly && mw_flood_can_advance(flood, &front, TRUE))
        going = mw_flood_advance(flood, &front, TRUE, NULL, error);
    return going;
}

static gboolean try_way(MwMaze *maze, gboolean spares_parts, gboolean *found,
                        const MwProgress *progress, GError **error)
{
    const MwCell exit = mw_maze_end_cell(maze, MW_EXIT);
    g_auto(MwFlood) flood = {0};
    g_auto(MwFront) front = mw_front_new(1);
    if (!mw_flood_init(&flood, maze, error) || !bar_false_ends(&flood, spares_parts, error))
        return FALSE;
    mw_false_paths_mark(maze, flood.owners, MW_FLOOD_BARRED);
    gboolean going = mw_flood_take(&flood, &front, mw_maze_end_cell(maze, MW_ENTRY), error);
    for (guint64 step = 1; going && !flood.owners[exit]; step++) {
        const gboolean open = mw_flood_can_advance(&flood, &front, TRUE);
        if (!open && !mw_flood_can_advance(&flood, &front, FALSE))
            break;
        going = mw_progress_step(progress, step, error) &&
                mw_flood_advance(&flood, &front, open, NULL, error);
    }
    *found = going && flood.owners[exit] == 1;
    for (MwEdge back = *found ? mw_flood_way_back(&flood, exit) : MW_NO_EDGE; back;
         back = mw_flood_way_back(&flood, mw_maze_beyond(maze, back)))
        mw_locks_pin(maze, back, TRUE);
    return going;
}

/* Opens and locks a path from the entry to the exit that breaks few walls, and avoids the false
 * paths and ends. The maze must allow locks. */
static gboolean pin_true_way(MwMaze *maze, const MwProgress *progress, GError **error)
{
    gboolean found = maze->ends[MW_ENTRY] == MW_NO_EDGE || maze->ends[MW_EXIT] == MW_NO_EDGE;
    for (int spares_parts = mw_count_false_ends(maze) > 0; spares_parts >= 0 && !found;
         spares_parts--) {
        if (!try_way(maze, spares_parts, &found, progress, error))
            return FALSE;
    }
    return found ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("False paths, false ends or locks leave no way from the entry to the exit"));
}

/* Gives each false end its own part of the maze. An edit at the focus, such as moving an endpoint,
 * may have left one part too small; the floor is then partitioned afresh. */
static gboolean divide(MwMaze *maze, MwPreference preference, MwRandom *random,
                       const MwProgress *progress, GError **error)
{
    gboolean fair = FALSE;
    if (preference.focus && (!mw_parts_divide(maze, random, &fair, progress, error) ||
                             (!fair && maze->ends[MW_ENTRY] && maze->ends[MW_EXIT] &&
                              !mw_partition_floor(maze, MW_FAIR_SHARE, 0, random, &fair, error))))
        return FALSE;
    return fair || mw_parts_divide(maze, random, NULL, progress, error);
}

gboolean mw_complete_as_designed(MwMaze *maze, const MwSymmetry *symmetry, MwPreference preference,
                                 MwRandom *random, const MwProgress *progress, GError **error)
{
    const gboolean symmetric = symmetry && symmetry->order > 1 && !preference.keeps_loops;
    const gboolean divided = mw_count_false_ends(maze) > 0;
    const gboolean steered =
        divided || mw_layer_count(maze->layer, MW_KIND(MW_ITEM_FALSE_PATH)) > 0;
    g_auto(MwSavedLocks) saved = {0};
    if ((symmetric || steered) && !mw_locks_save(&saved, maze, error))
        return FALSE;
    if (steered && !pin_true_way(maze, progress, error))
        return FALSE;
    if (divided && !divide(maze, preference, random, progress, error))
        return FALSE;
    if (symmetric && !mw_pin_symmetric_passages(maze, symmetry, random, progress, error))
        return FALSE;
    return mw_complete(maze, preference, random, progress, error);
}
