#include "carry-locks.h"

#include "constraints/locks.h"
#include "constraints/route.h"
#include "layer/false-paths.h"
#include "maze/boundary.h"
#include "repair/completion.h"

static gboolean carry_passage(MwCarrier *carrier, MwSetLink *sets, MwEdge edge, GError **error)
{
    MwMaze *maze = carrier->map.to;
    MwCell ends[] = {mw_edge_cell(edge), mw_maze_beyond(carrier->map.from, edge)};
    g_autoptr(MwCellList) line = mw_map_path(&carrier->map, &(MwCellList){ends, 2}, NULL, error);
    for (guint32 i = 1; line && i < line->len; i++) {
        const MwEdge step = mw_route_side_between(maze->grid, line->at[i - 1], line->at[i]);
        if (!mw_maze_touches_crossing(maze, step) &&
            mw_sets_join(sets, line->at[i - 1], line->at[i]))
            mw_locks_pin(maze, step, TRUE);
        else if (!mw_maze_is_open(maze, step))
            carrier->losses |= MW_LOST_LOCKS;
    }
    return line != NULL;
}

static gboolean is_locked_wall(const MwMaze *maze, MwEdge edge)
{
    return edge != MW_NO_EDGE && mw_maze_is_locked(maze, edge) && !mw_maze_is_open(maze, edge);
}

static void lock_wall(MwCarrier *carrier, MwEdge edge)
{
    MwMaze *maze = carrier->map.to;
    if (edge == MW_NO_EDGE || mw_maze_is_open(maze, edge) || mw_maze_touches_crossing(maze, edge))
        carrier->losses |= MW_LOST_LOCKS;
    else
        mw_maze_set_locked(maze, edge, TRUE);
}

/* On a finer grid each old cell becomes several. A locked wall between two old cells then locks
 * every side between the two groups. */
static void lock_grown_walls(MwCarrier *carrier)
{
    const MwMaze *maze = carrier->map.to;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const MwCell old = mw_map_source(&carrier->map, cell);
        MW_FOR_EACH_SIDE (side,
                          mw_maze_is_floor(carrier->map.from, old) && carrier->map.from->locks[old]
                              ? mw_maze_inner_sides(maze, cell)
                              : 0) {
            const MwCell other =
                mw_map_source(&carrier->map, mw_grid_neighbour(maze->grid, cell, side));
            if (other && is_locked_wall(carrier->map.from,
                                        mw_route_side_between(carrier->map.from->grid, old, other)))
                lock_wall(carrier, mw_edge(cell, side));
        }
    }
}

static MwEdge find_nearest_side(const MwCarrier *carrier, MwEdge edge)
{
    const MwMaze *maze = carrier->map.to;
    const MwPoint middle =
        mw_motion_apply(carrier->map.motion, mw_grid_side_middle(carrier->map.from->grid, edge));
    if (mw_maze_is_border(carrier->map.from, edge))
        return mw_gap_near(maze, middle, 1);
    const MwPoint ahead = mw_motion_apply(
        carrier->map.motion,
        mw_grid_center(carrier->map.from->grid, mw_maze_beyond(carrier->map.from, edge)));
    const MwPoint way = mw_point_direction(middle, ahead);
    const MwCell cell = mw_floor_near(
        maze, mw_point_advance(middle, way, -0.499 * maze->grid->type->clearance), 1, NULL);
    return cell ? mw_grid_side_toward(maze->grid, cell, mw_maze_inner_sides(maze, cell), way)
                : MW_NO_EDGE;
}

/* Unlocks just enough walls that no area is sealed off. */
static void unseal(MwCarrier *carrier, MwSetLink *sets)
{
    MwMaze *maze = carrier->map.to;
    for (int locked = 0; locked < 2; locked++) {
        MW_FOR_EACH_FLOOR_CELL (cell, maze) {
            MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell) &
                                        (locked ? maze->locks[cell] : ~(guint)maze->locks[cell])) {
                if (mw_sets_join(sets, cell, mw_grid_neighbour(maze->grid, cell, side)) && locked) {
                    mw_maze_set_locked(maze, mw_edge(cell, side), FALSE);
                    carrier->losses |= MW_LOST_LOCKS;
                }
            }
        }
    }
}

/* Lists each locked side once. A passage to a solid cell belongs to an endpoint, and moves with it.
 */
static MwCellList *list_locks(const MwMaze *maze, gboolean open, GError **error)
{
    g_autoptr(MwCellList) sides = mw_cell_list_new();
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, maze->locks[cell] & (open ? mw_maze_passages(maze, cell)
                                                          : ~(guint)maze->cells[cell])) {
            const MwEdge edge = mw_edge(cell, side);
            if ((mw_maze_is_border(maze, edge) || mw_maze_beyond(maze, edge) > cell) &&
                !mw_cell_list_append(sides, edge, error))
                return NULL;
        }
    }
    return g_steal_pointer(&sides);
}

static gboolean carry_own_locks(MwCarrier *carrier, MwSetLink *sets, GError **error)
{
    g_autoptr(MwCellList) passages = list_locks(carrier->map.from, TRUE, error);
    g_autoptr(MwCellList) walls = passages ? list_locks(carrier->map.from, FALSE, error) : NULL;
    gboolean going = walls != NULL;
    mw_join_pins(carrier->map.to, sets, NULL);
    for (guint32 i = 0; going && i < passages->len; i++)
        going = carry_passage(carrier, sets, passages->at[i], error);
    if (!going)
        return FALSE;
    lock_grown_walls(carrier);
    for (guint32 i = 0; i < walls->len; i++)
        lock_wall(carrier, find_nearest_side(carrier, walls->at[i]));
    unseal(carrier, sets);
    return TRUE;
}

gboolean mw_carry_locks(MwCarrier *carrier, GError **error)
{
    if (!mw_maze_has_locks(carrier->map.from))
        return TRUE;
    g_autoptr(MwMaze) from =
        mw_maze_allow_locks(carrier->map.to, error) ? mw_maze_copy(carrier->map.from, error) : NULL;
    g_autofree MwSetLink *sets =
        from ? mw_new(MwSetLink, carrier->map.to->grid->slots, error) : NULL;
    if (!sets)
        return FALSE;
    MwCarrier own = *carrier;
    own.map.from = from;
    mw_false_paths_remove_all(from);
    const gboolean carried = carry_own_locks(&own, sets, error);
    carrier->losses |= own.losses;
    return carried;
}
