#include "transfer.h"

#include "analysis/analysis.h"
#include "maze/endpoints.h"
#include "maze/seed.h"
#include "repair/completion.h"
#include "repair/islands.h"
#include "repair/repair.h"

/* Tunnels are left out, as they come back with their crossings, and so are the endpoints' gaps. */
static gboolean is_plain_opening(const MwMaze *maze, MwEdge edge)
{
    return edge != maze->ends[MW_ENTRY] && edge != maze->ends[MW_EXIT] &&
           mw_maze_beyond(maze, edge) ==
               mw_grid_neighbour(maze->grid, mw_edge_cell(edge), mw_edge_side(edge));
}

/* Each cell opens only its own half of a passage; its neighbour finds the same old passage. */
static void copy_sides(const MwMazeMap *map, MwCell source, MwCell cell)
{
    const MwMaze *from = map->from;
    MwMaze *to = map->to;
    MW_FOR_EACH_SIDE (side, from->cells[source] & MW_OPEN_SIDES) {
        if (is_plain_opening(from, mw_edge(source, side)))
            to->cells[cell] |= (guint8)mw_map_sides(map, mw_edge(source, side), cell);
    }
    MW_FOR_EACH_SIDE (old_side, from->locks ? from->locks[source] : 0) {
        MW_FOR_EACH_SIDE (side, mw_map_sides(map, mw_edge(source, old_side), cell))
            mw_maze_set_locked(to, mw_edge(cell, side), TRUE);
    }
    if (map->turning || map->keeps_positions)
        return;
    /* An old cell may have been split, and no wall stands between its pieces. */
    MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(to, cell)) {
        if (map->sources[mw_grid_neighbour(to->grid, cell, side)] == source)
            to->cells[cell] |= (guint8)mw_side_bit(side);
    }
}

/* A crossing is kept only together with all four of its neighbours. */
static void copy_crossing(const MwMazeMap *map, MwCell source, MwCell cell)
{
    guint bridge = 0;
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(map->from->grid, source)) {
        const guint sides = mw_map_sides(map, mw_edge(source, side), cell);
        if (mw_count_sides(sides) != 1)
            return;
        if (side == mw_crossing_bridge(map->from, source))
            bridge = (guint)g_bit_nth_lsf(sides, -1);
    }
    mw_maze_add_crossing(map->to, cell, bridge);
}

gboolean mw_transfer_walls(const MwMazeMap *map, GError **error)
{
    g_return_val_if_fail(map->sources, FALSE);
    if (map->from->locks && !mw_maze_allow_locks(map->to, error))
        return FALSE;
    MW_FOR_EACH_FLOOR_CELL (cell, map->to) {
        const MwCell source = map->sources[cell];
        if (mw_maze_is_floor(map->from, source))
            copy_sides(map, source, cell);
        if (map->from->cells[source] & MW_CROSSING)
            copy_crossing(map, source, cell);
    }
    return TRUE;
}

static gboolean place_ends(const MwMazeMap *map, MwTransfer transfer, GError **error)
{
    MwMaze *to = map->to;
    MwPlace places[MW_ENDS] = {{.kind = MW_PLACE_NONE}, {.kind = MW_PLACE_NONE}};
    gboolean lost = FALSE;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (map->from->ends[end] == MW_NO_EDGE)
            continue;
        const MwEdge place = transfer.find_end ? transfer.find_end(map, end)
                                               : mw_map_endpoint(map, map->from->ends[end]);
        if (place == MW_NO_EDGE || mw_edge_cell(place) == mw_maze_end_cell(to, !end)) {
            places[end].kind = MW_PLACE_AUTO;
            lost = TRUE;
            continue;
        }
        mw_maze_remove_crossing(to, mw_edge_cell(place));
        mw_endpoint_move(to, end, place);
        places[end] = mw_place_of_end(to, end);
    }
    if (!lost || to->grid->cell_count < MW_ENDS)
        return TRUE;
    return mw_endpoints_place(to, places, transfer.seed, NULL, error);
}

static gboolean connect_keeping_loops(MwMaze *maze, guint64 seed, const MwProgress *progress,
                                      GError **error)
{
    if (mw_maze_has_tiles(maze))
        return mw_islands_bridge(maze, progress, error);
    MwRandom random = mw_random_new(seed, MW_STREAM_WALLS);
    return mw_complete(maze, (MwPreference){.keeps_loops = TRUE}, &random, progress, error);
}

gboolean mw_transfer_maze(MwMazeMap map, MwTransfer transfer, const MwProgress *progress,
                          GError **error)
{
    g_autofree MwCell *sources = mw_new(MwCell, map.to->grid->slots, error);
    if (!sources)
        return FALSE;
    MW_FOR_EACH_FLOOR_CELL (cell, map.to) {
        if (!mw_progress_step(progress, cell, error))
            return FALSE;
        sources[cell] = mw_map_source(&map, cell);
    }
    map.sources = sources;
    g_autoptr(MwAnalysis) before = mw_analyse(map.from, MW_ANALYSE_MEASURES, progress, error);
    if (!before || !mw_transfer_walls(&map, error))
        return FALSE;
    if (!transfer.makes_perfect && before->regions != 1)
        return place_ends(&map, transfer, error);
    /* Islands are bridged before the endpoints are placed, as a bridge could cover a gap. */
    if (!mw_maze_has_tiles(map.to) && !mw_islands_bridge(map.to, progress, error))
        return FALSE;
    if (!place_ends(&map, transfer, error))
        return FALSE;
    if (transfer.makes_perfect || before->loops == 0)
        return mw_repair(map.to, NULL, transfer.seed, progress, error);
    return connect_keeping_loops(map.to, transfer.seed, progress, error);
}
