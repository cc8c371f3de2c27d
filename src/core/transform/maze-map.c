#include "maze-map.h"

#include "constraints/route.h"
#include "maze/boundary.h"

/* To find a new place, an item may move by this share of the maze's width, or by this many cells if
 * that is more. */
#define REACH_SHARE 0.2
#define LEAST_REACH 3.0

/* Two sides are the same if their middles are closer than this, in cell pitches. */
#define SAME_PLACE 0.01

static double reach_of(const MwMazeMap *map)
{
    return MAX(LEAST_REACH, REACH_SHARE * mw_rect_width(map->to->grid->bounds));
}

static MwPoint moved_center(const MwMazeMap *map, MwCell cell)
{
    return mw_motion_apply(map->motion, mw_grid_center(map->from->grid, cell));
}

static MwPoint moved_middle(const MwMazeMap *map, MwEdge edge)
{
    return mw_motion_apply(map->motion, mw_grid_side_middle(map->from->grid, edge));
}

MwCell mw_map_source(const MwMazeMap *map, MwCell cell)
{
    if (map->sources)
        return map->sources[cell];
    if (map->keeps_positions)
        return mw_grid_cell(map->from->grid, mw_grid_locate(map->to->grid, cell));
    const MwPoint center = mw_grid_center(map->to->grid, cell);
    return mw_grid_cell_at(map->from->grid, mw_motion_apply(mw_motion_invert(map->motion), center));
}

MwCell mw_map_target(const MwMazeMap *map, MwCell cell)
{
    return mw_grid_cell_at(map->to->grid, moved_center(map, cell));
}

static gboolean is_same_border(const MwMazeMap *map, MwEdge old, MwEdge edge)
{
    const MwGrid *grid = map->to->grid;
    if (!(mw_grid_all_sides(grid, mw_edge_cell(edge)) & mw_side_bit(mw_edge_side(edge))) ||
        !mw_side_can_be_gap(map->from, old) || !mw_side_can_be_gap(map->to, edge))
        return FALSE;
    return mw_point_distance(moved_middle(map, old), mw_grid_side_middle(grid, edge)) < SAME_PLACE;
}

guint mw_map_sides(const MwMazeMap *map, MwEdge old, MwCell cell)
{
    const guint old_side = mw_edge_side(old);
    if (map->turning)
        return mw_side_bit(mw_turning_side(map->turning, mw_edge_cell(old), old_side));
    const MwCell behind = mw_grid_neighbour(map->from->grid, mw_edge_cell(old), old_side);
    if (!mw_maze_is_floor(map->from, behind))
        return is_same_border(map, old, mw_edge(cell, old_side)) ? mw_side_bit(old_side) : 0;
    if (map->keeps_positions)
        return mw_maze_is_border(map->to, mw_edge(cell, old_side)) ? 0 : mw_side_bit(old_side);
    guint sides = 0;
    MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(map->to, cell)) {
        if (mw_map_source(map, mw_grid_neighbour(map->to->grid, cell, side)) == behind)
            sides |= mw_side_bit(side);
    }
    return sides;
}

MwCell mw_map_nearest_floor(const MwMazeMap *map, MwCell cell, const guint8 *taken)
{
    return mw_floor_near(map->to, moved_center(map, cell), reach_of(map), taken);
}

MwEdge mw_map_endpoint(const MwMazeMap *map, MwEdge place)
{
    if (place == MW_NO_EDGE)
        return MW_NO_EDGE;
    if (mw_maze_gap_at(map->from, place))
        return mw_gap_near(map->to, moved_middle(map, place), reach_of(map));
    const MwCell cell = mw_map_nearest_floor(map, mw_edge_cell(place), NULL);
    return cell ? mw_edge(cell, MW_NO_SIDE) : MW_NO_EDGE;
}

void mw_erase_loops(MwCellList *path)
{
    g_autoptr(GHashTable) last = g_hash_table_new(NULL, NULL);
    guint32 length = 0;
    for (guint32 i = 0; i < path->len; i++)
        g_hash_table_insert(last, GUINT_TO_POINTER(path->at[i]), GUINT_TO_POINTER(i));
    for (guint32 i = 0; i < path->len; i++) {
        i = GPOINTER_TO_UINT(g_hash_table_lookup(last, GUINT_TO_POINTER(path->at[i])));
        path->at[length++] = path->at[i];
    }
    path->len = length;
}

MwCellList *mw_map_path(const MwMazeMap *map, const MwCellList *cells, const guint8 *taken,
                        GError **error)
{
    const MwMaze *maze = map->to;
    g_autoptr(MwCellList) path = mw_cell_list_new();
    for (guint32 i = 0; i < cells->len; i++) {
        const guint32 length = path->len;
        const MwCell goal = mw_map_nearest_floor(map, cells->at[i], length ? taken : NULL);
        if (goal && !(length ? mw_route_walk(maze, path->at[length - 1], goal, taken, path, error)
                             : mw_cell_list_append(path, goal, error)))
            return NULL;
        if (length && path->len > length &&
            !mw_route_side_between(maze->grid, path->at[length - 1], path->at[length])) {
            path->len = length;
            break;
        }
    }

    return g_steal_pointer(&path);
}
