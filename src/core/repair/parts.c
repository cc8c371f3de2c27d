/* The parts grow by a flood fill, in which the smallest part always takes the next cell. The true
 * part starts as the whole solution, so that no other part can separate the entry from the exit. */
#include "parts.h"

#include "analysis/search-tree.h"
#include "constraints/locks.h"
#include "errors.h"
#include "flood.h"
#include "layer/false-ends.h"

typedef struct {
    MwFlood flood;
    MwFront fronts[2 * MW_MAX_ENDS + 1]; /* the true part first */
    guint count;
} Parts;

static void parts_clear(Parts *parts)
{
    mw_flood_clear(&parts->flood);
    for (guint i = 0; i < parts->count; i++)
        mw_front_clear(&parts->fronts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parts, parts_clear)

static gboolean start_parts(Parts *parts, const MwMaze *maze, GError **error)
{
    gboolean going = mw_flood_init(&parts->flood, maze, error);
    parts->fronts[parts->count++] = mw_front_new(1);
    for (MwEnd end = 0; end < MW_ENDS && going; end++)
        going = maze->ends[end] == MW_NO_EDGE ||
                mw_flood_take(&parts->flood, parts->fronts, mw_maze_end_cell(maze, end), error);
    MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS) {
        MwFront *front = &parts->fronts[parts->count++];
        *front = mw_front_new((guint8)parts->count);
        going = going && (!mw_maze_is_floor(maze, mw_edge_cell(item->place)) ||
                          mw_flood_take(&parts->flood, front, mw_edge_cell(item->place), error));
    }
    return going;
}

static gboolean can_grow(const MwFlood *flood, MwFront *front)
{
    return mw_flood_can_advance(flood, front, TRUE) || mw_flood_can_advance(flood, front, FALSE);
}

/* Gives the solution to the true part. Clears `found` if a false end already owns a cell of it. */
static gboolean take_solution(Parts *parts, gboolean *found, GError **error)
{
    g_autoptr(MwCellList) solution = mw_solve(parts->flood.maze, NULL, error);
    gboolean going = solution != NULL;
    for (guint32 i = 0; going && i < solution->len; i++) {
        going = mw_flood_take(&parts->flood, parts->fronts, solution->at[i], error);
        *found = *found && parts->flood.owners[solution->at[i]] == 1;
    }
    return going;
}

static MwFront *find_smallest(Parts *parts, gboolean by_passages)
{
    MwFront *smallest = NULL;
    for (MwFront *front = parts->fronts; front < parts->fronts + parts->count; front++) {
        if ((!smallest || front->size < smallest->size) &&
            (by_passages ? mw_flood_can_advance(&parts->flood, front, TRUE)
                         : can_grow(&parts->flood, front)))
            smallest = front;
    }
    return smallest;
}

static gboolean grow(Parts *parts, MwRandom *random, const MwProgress *progress, GError **error)
{
    for (guint64 step = 1;; step++) {
        MwFront *front = find_smallest(parts, TRUE);
        front = front ? front : find_smallest(parts, FALSE);
        if (!front)
            return TRUE;
        const gboolean open = mw_flood_can_advance(&parts->flood, front, TRUE);
        if (!mw_progress_step(progress, step, error) ||
            !mw_flood_advance(&parts->flood, front, open, random, error))
            return FALSE;
    }
}

static gboolean is_fair(const Parts *parts)
{
    const guint64 cells = mw_maze_count_floor(parts->flood.maze);
    for (guint i = 0; i < parts->count; i++) {
        if (2 * (guint64)parts->fronts[i].size * parts->count < cells)
            return FALSE;
    }
    return TRUE;
}

gboolean mw_parts_divide(MwMaze *maze, MwRandom *random, gboolean *fair, const MwProgress *progress,
                         GError **error)
{
    g_auto(Parts) parts = {0};
    gboolean joined = TRUE;
    if (!start_parts(&parts, maze, error) || (fair && !take_solution(&parts, &joined, error)) ||
        !grow(&parts, random, progress, error))
        return FALSE;
    if (fair && !(*fair = joined && is_fair(&parts)))
        return TRUE;
    const guint8 *owners = parts.flood.owners;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell) & ~(guint)maze->locks[cell]) {
            if (owners[cell] != owners[mw_grid_neighbour(maze->grid, cell, side)])
                mw_locks_pin(maze, mw_edge(cell, side), FALSE);
        }
    }
    return TRUE;
}
