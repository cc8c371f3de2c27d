#include "carry-over.h"

#include "constraints/route.h"
#include "maze/boundary.h"
#include "maze/endpoints.h"
#include "maze/seed.h"
#include "repair/completion.h"
#include "repair/islands.h"
#include "repair/repair.h"

/* An opening moves this far to stay on the border; past that it is chosen anew. */
#define FARTHEST_MOVE 3.0

gboolean mw_maze_mend_like(MwMaze *maze, const MwAnalysis *model, guint64 seed,
                           const MwProgress *progress, GError **error)
{
    MwRandom random = mw_random_new(seed, MW_STREAM_WALLS);
    if (model->regions != 1)
        return TRUE;
    if (model->loops == 0)
        return mw_repair(maze, NULL, seed, progress, error);
    return mw_maze_has_tiles(maze)
               ? mw_islands_bridge(maze, progress, error)
               : mw_complete(maze, (MwPreference){.keeps_loops = TRUE}, &random, progress, error);
}

static void copy_sides(const MwMaze *from, MwMaze *to, const MwCell *origins, MwCell cell)
{
    MW_FOR_EACH_SIDE (side, origins[cell] ? mw_maze_inner_sides(to, cell) : 0) {
        const MwEdge edge = mw_edge(cell, side);
        const MwCell beyond = origins[mw_maze_beyond(to, edge)];
        const MwEdge old =
            beyond ? mw_route_side_between(from->grid, origins[cell], beyond) : MW_NO_EDGE;
        if (beyond == origins[cell] || (old && mw_maze_is_open(from, old)))
            mw_maze_set_open(to, edge, TRUE);
        if (old && mw_maze_is_locked(from, old))
            mw_maze_set_locked(to, edge, TRUE);
    }
}

static MwPlace carry_place(const MwMaze *from, const MwMaze *to, MwEnd end)
{
    if (from->ends[end] == MW_NO_EDGE)
        return (MwPlace){.kind = MW_PLACE_NONE};
    const MwEdge gap = mw_maze_end_gap(from, end);
    const MwEdge edge =
        gap ? mw_gap_near(to, mw_grid_side_middle(from->grid, gap), FARTHEST_MOVE)
            : mw_edge(mw_grid_cell_at(to->grid,
                                      mw_grid_center(from->grid, mw_maze_end_cell(from, end))),
                      MW_NO_SIDE);
    if (!mw_maze_is_floor(to, mw_edge_cell(edge)))
        return (MwPlace){.kind = gap ? MW_PLACE_AUTO : MW_PLACE_CENTER};
    return (MwPlace){MW_PLACE_CELL, mw_grid_locate(to->grid, mw_edge_cell(edge)),
                     mw_edge_side(edge)};
}

MwMaze *mw_maze_carry_over(const MwMaze *maze, MwGrid *grid, gboolean perfect, guint64 seed,
                           const MwProgress *progress, GError **error)
{
    g_autoptr(MwMaze) carried = mw_maze_new(grid, error);
    g_autofree MwCell *origins = carried ? mw_new(MwCell, grid->slots, error) : NULL;
    if (!origins || (maze->locks && !mw_maze_allow_locks(carried, error)))
        return NULL;
    MW_FOR_EACH_FLOOR_CELL (cell, carried) {
        if (!mw_progress_step(progress, cell, error))
            return NULL;
        origins[cell] = mw_grid_cell_at(maze->grid, mw_grid_center(grid, cell));
    }
    MW_FOR_EACH_FLOOR_CELL (cell, carried)
        copy_sides(maze, carried, origins, cell);
    MwPlace places[] = {carry_place(maze, carried, MW_ENTRY), carry_place(maze, carried, MW_EXIT)};
    if (places[MW_EXIT].kind == MW_PLACE_CELL && mw_grid_cell(grid, places[MW_ENTRY].position) ==
                                                     mw_grid_cell(grid, places[MW_EXIT].position))
        places[MW_EXIT].kind = MW_PLACE_AUTO;
    g_autoptr(MwAnalysis) before =
        perfect ? NULL : mw_analyse(maze, MW_ANALYSE_MEASURES, progress, error);
    const gboolean mended =
        perfect ? mw_repair(carried, NULL, seed, progress, error)
                : before && mw_maze_mend_like(carried, before, seed, progress, error);
    return mended && mw_endpoints_place(carried, places, seed, progress, error)
               ? g_steal_pointer(&carried)
               : NULL;
}
