#include "repair.h"

#include "constraints/locks.h"
#include "designed-completion.h"
#include "islands.h"
#include "layer/false-ends.h"
#include "maze/seed.h"
#include "mesh/mesh.h"
#include "parts.h"
#include "tiles/tile-repair.h"

gboolean mw_repair(MwMaze *maze, const MwPoint *focus, guint64 seed, const MwProgress *progress,
                   GError **error)
{
    MwRandom random = mw_random_new(seed, MW_STREAM_WALLS);
    MwCell conflict = MW_NO_CELL;
    if (!mw_maze_has_floor(maze))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE, _("The maze has no floor to repair"));
    if (mw_maze_has_tiles(maze))
        return mw_repair_tiles(maze, progress, error);
    return mw_islands_bridge(maze, progress, error) && mw_locks_check(maze, &conflict, error) &&
           mw_complete_as_designed(maze, NULL, (MwPreference){.focus = focus}, &random, progress,
                                   error);
}

gboolean mw_regenerate_region(MwMaze *maze, const guint8 *region, MwCarving carving,
                              const MwSymmetry *symmetry, guint64 seed, const MwProgress *progress,
                              GError **error)
{
    if (mw_maze_has_tiles(maze))
        return mw_fail(
            error, MW_ERROR_IMPOSSIBLE,
            _("A region of a tile maze cannot be regenerated; paint it and repair instead"));
    /* A whole new maze is carved and the region copied from it, as not every algorithm can carve an
     * arbitrary shape. */
    MwRandom random = mw_random_new(seed, MW_STREAM_WALLS);
    const MwMesh *mesh = maze->grid->mesh;
    g_autoptr(MwMaze) fresh =
        mw_maze_new(mesh && mesh->lattice ? mesh->lattice : maze->grid, error);
    if (!fresh || !mw_algorithm_check(carving.algorithm, maze->grid->kind, FALSE, error) ||
        !mw_carve(fresh, carving, &random, progress, error))
        return FALSE;
    /* Lock the walls between the parts of false ends, so that each keeps its cells. */
    g_auto(MwSavedLocks) saved = {0};
    if (mw_count_false_ends(maze) > 0 &&
        (!mw_locks_save(&saved, maze, error) ||
         !mw_parts_divide(maze, &random, &(gboolean){FALSE}, progress, error)))
        return FALSE;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, region[cell] ? mw_maze_inner_sides(maze, cell) : 0) {
            const MwEdge edge = mw_edge(cell, side);
            if (!mw_maze_is_pinned(maze, edge) && region[mw_maze_beyond(maze, edge)])
                mw_maze_set_open(maze, edge, mw_maze_is_open(fresh, edge));
        }
    }
    return mw_complete_as_designed(maze, symmetry, (MwPreference){.region = region}, &random,
                                   progress, error);
}
