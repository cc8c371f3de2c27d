#include "locks.h"

#include "repair/spanning.h"

#include <string.h>

/* The sets must already join the cells of the locked passages. */
static MwCell find_sealed_area(const MwMaze *maze, MwSetLink *sets)
{
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell) & ~(guint)maze->locks[cell])
            mw_sets_join(sets, cell, mw_grid_neighbour(maze->grid, cell, side));
    }
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell) & maze->locks[cell]) {
            const MwCell other = mw_grid_neighbour(maze->grid, cell, side);
            const MwCell roots[] = {mw_sets_find(sets, cell), mw_sets_find(sets, other)};
            /* The set of lower rank is probably the smaller one, and so the area that is sealed
             * off. */
            if (roots[0] != roots[1])
                return sets[roots[0]] > sets[roots[1]] ? cell : other;
        }
    }
    return MW_NO_CELL;
}

static gboolean check(const MwMaze *maze, gboolean allows_loops, MwCell *place, GError **error)
{
    *place = MW_NO_CELL;
    if (!maze->locks)
        return TRUE;
    g_autofree MwSetLink *sets = mw_new(MwSetLink, maze->grid->slots, error);
    if (!sets)
        return FALSE;
    const MwCell loop = mw_join_passages(maze, sets, maze->locks);
    const gboolean on_loop = loop != MW_NO_CELL && !allows_loops;
    *place = on_loop ? loop : find_sealed_area(maze, sets);
    if (*place == MW_NO_CELL)
        return TRUE;
    const MwPosition at = mw_grid_locate(maze->grid, *place);
    return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   on_loop ? _("Locked passages form a loop at %d,%d; unlock one of them")
                           : _("Locked walls seal off the area at %d,%d; unlock one of them"),
                   at.column, at.row);
}

gboolean mw_locks_check(const MwMaze *maze, MwCell *place, GError **error)
{
    return check(maze, FALSE, place, error);
}

gboolean mw_locks_check_reach(const MwMaze *maze, GError **error)
{
    MwCell place = MW_NO_CELL;
    return check(maze, TRUE, &place, error);
}

void mw_locks_pin(MwMaze *maze, MwEdge edge, gboolean open)
{
    if (mw_maze_touches_crossing(maze, edge))
        return;
    mw_maze_set_open(maze, edge, open);
    mw_maze_set_locked(maze, edge, TRUE);
}

gboolean mw_locks_save(MwSavedLocks *saved, MwMaze *maze, GError **error)
{
    guint8 *copy = mw_new(guint8, maze->grid->slots, error);
    if (!copy)
        return FALSE;
    if (maze->locks)
        memcpy(copy, maze->locks, maze->grid->slots);
    *saved = (MwSavedLocks){maze, maze->locks};
    maze->locks = copy;
    return TRUE;
}

void mw_locks_restore(MwSavedLocks *saved)
{
    if (saved->maze) {
        g_free(saved->maze->locks);
        saved->maze->locks = saved->locks;
    }
    *saved = (MwSavedLocks){0};
}

gboolean mw_locks_impose(MwMaze *maze, const MwMaze *pins, GError **error)
{
    if (pins->locks && !mw_maze_allow_locks(maze, error))
        return FALSE;
    MW_FOR_EACH_FLOOR_CELL (cell, pins) {
        if (pins->cells[cell] & MW_CROSSING)
            mw_maze_add_crossing(maze, cell, mw_crossing_bridge(pins, cell));
        MW_FOR_EACH_SIDE (side, pins->locks ? pins->locks[cell] : 0) {
            const MwEdge edge = mw_edge(cell, side);
            if (!mw_maze_touches_crossing(pins, edge))
                mw_maze_set_open(maze, edge, mw_maze_is_open(pins, edge));
            mw_maze_set_locked(maze, edge, TRUE);
        }
    }
    return TRUE;
}
