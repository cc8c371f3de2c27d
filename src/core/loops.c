#include "loops.h"

static gboolean is_dead_end(const MwMaze *maze, MwCell cell)
{
    return mw_count_sides(maze->cells[cell]) == 1;
}

static MwEdge pick_wall(const MwMaze *maze, MwCell cell, MwRandom *random)
{
    MwEdge picked = MW_NO_EDGE;
    guint seen = 0;
    MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell) & ~(guint)maze->cells[cell]) {
        if (!mw_maze_is_pinned(maze, mw_edge(cell, side)) && mw_random_below(random, ++seen) == 0)
            picked = mw_edge(cell, side);
    }
    return picked;
}

/* Returns the number of dead ends that this removes. */
static guint32 open_like_walls(MwMaze *maze, const MwSymmetry *symmetry, MwEdge wall)
{
    MwEdge walls[MW_MAX_IMAGES];
    guint32 gone = 0;
    for (guint i = 0, count = mw_symmetry_list_sides(symmetry, maze, wall, walls); i < count; i++) {
        if (mw_maze_is_pinned(maze, walls[i]) || mw_maze_is_open(maze, walls[i]))
            continue;
        gone += (guint32)(is_dead_end(maze, mw_edge_cell(walls[i])) +
                          is_dead_end(maze, mw_maze_beyond(maze, walls[i])));
        mw_maze_set_open(maze, walls[i], TRUE);
    }
    return gone;
}

gboolean mw_open_dead_ends(MwMaze *maze, guint percent, const MwSymmetry *symmetry,
                           MwRandom *random, const MwProgress *progress, GError **error)
{
    g_autofree MwCell *dead_ends = mw_new(MwCell, maze->grid->cell_count, error);
    if (!dead_ends)
        return FALSE;
    guint32 count = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (is_dead_end(maze, cell))
            dead_ends[count++] = cell;
    }
    if (!mw_random_shuffle(random, dead_ends, count, progress, error))
        return FALSE;
    const guint64 wanted = ((guint64)count * percent + 50) / 100;
    for (guint32 i = 0, gone = 0; i < count && gone < wanted; i++) {
        if (!mw_progress_step(progress, i, error))
            return FALSE;
        const MwEdge wall =
            is_dead_end(maze, dead_ends[i]) ? pick_wall(maze, dead_ends[i], random) : MW_NO_EDGE;
        if (wall != MW_NO_EDGE)
            gone += open_like_walls(maze, symmetry, wall);
    }
    return TRUE;
}
