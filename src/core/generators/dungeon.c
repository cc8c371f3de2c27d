/* A roguelike level. Its plan (see level.h) is carved by random walks, each of which ends in a
 * chamber. */
#include "level.h"

#include "repair/completion.h"

static void make_chamber(MwCarver *carver, MwMaze *dungeon, MwCell cell)
{
    const guint sides = mw_maze_inner_sides(carver->maze, cell);
    MW_FOR_EACH_SIDE (side, sides)
        mw_carver_open(carver, cell, side);
    if (sides >> MW_EAST & sides >> MW_SOUTH & 1)
        dungeon->cells[mw_level_tile_of(dungeon, carver->maze, cell) + dungeon->grid->stride + 1] =
            0;
}

static gboolean walk_all_cells(MwCarver *carver, MwMaze *dungeon)
{
    const guint32 count = carver->maze->grid->cell_count;
    g_autofree MwCell *starts = mw_new(MwCell, 2 * (gsize)count, carver->error);
    if (!starts)
        return FALSE;
    MwCell *walked = starts + count;
    guint32 listed = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, carver->maze)
        starts[listed++] = cell;
    if (!mw_random_shuffle(&carver->random, starts, count, carver->progress, carver->error))
        return FALSE;
    for (guint32 i = 0; i < count; i++) {
        if (!mw_carver_step(carver))
            return FALSE;
        if (carver->cells[starts[i]])
            continue;
        walked[0] = starts[i];
        make_chamber(carver, dungeon, walked[mw_carver_walk(carver, starts[i], walked, 1) - 1]);
    }
    return TRUE;
}

gboolean mw_carve_dungeon(MwCarver carver)
{
    MwMaze *dungeon = carver.maze;
    g_autoptr(MwMaze) plan = mw_level_begin(&carver);
    if (!plan)
        return FALSE;

    if (!walk_all_cells(&carver, dungeon) ||
        !mw_complete(plan, (MwPreference){.keeps_loops = TRUE}, &carver.random, carver.progress,
                     carver.error))
        return FALSE;
    mw_level_finish(dungeon, plan);
    return TRUE;
}
