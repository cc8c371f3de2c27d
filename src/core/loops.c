#include "loops.h"

#include "analysis/branches.h"

typedef struct {
    MwMaze *maze;
    const MwSymmetry *symmetry;
    MwRandom *random;
    const guint32 *anchors; /* as in MwBranches; NULL if any short cut is allowed */
    guint32 most_skipped;   /* the steps of the solution that a new loop may bypass */
    MwCell *dead_ends;
    guint32 count;
    gint64 left_to_remove;
} Opener;

static gboolean is_dead_end(const MwMaze *maze, MwCell cell)
{
    return mw_count_sides(maze->cells[cell]) == 1;
}

static gboolean may_open(const Opener *opener, MwEdge wall)
{
    if (mw_maze_is_pinned(opener->maze, wall) || mw_maze_is_open(opener->maze, wall))
        return FALSE;
    if (!opener->anchors)
        return TRUE;
    const guint32 here = opener->anchors[mw_edge_cell(wall)];
    const guint32 there = opener->anchors[mw_maze_beyond(opener->maze, wall)];
    return MAX(here, there) - MIN(here, there) <= opener->most_skipped;
}

static MwEdge pick_wall(const Opener *opener, MwCell cell)
{
    MwEdge picked = MW_NO_EDGE;
    guint seen = 0;
    MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(opener->maze, cell)) {
        if (may_open(opener, mw_edge(cell, side)) && mw_random_below(opener->random, ++seen) == 0)
            picked = mw_edge(cell, side);
    }
    return picked;
}

static void open_like_walls(Opener *opener, MwEdge wall)
{
    MwMaze *maze = opener->maze;
    MwEdge walls[MW_MAX_IMAGES];
    const guint count = mw_symmetry_list_sides(opener->symmetry, maze, wall, walls);
    for (guint i = 0; i < count; i++) {
        if (!may_open(opener, walls[i]))
            continue;
        opener->left_to_remove -= is_dead_end(maze, mw_edge_cell(walls[i])) +
                                  is_dead_end(maze, mw_maze_beyond(maze, walls[i]));
        mw_maze_set_open(maze, walls[i], TRUE);
    }
}

/* Goes through the list once, and leaves in it the dead ends that had no wall to open. */
static gboolean open_listed(Opener *opener, const MwProgress *progress, GError **error)
{
    guint32 kept = 0;
    for (guint32 i = 0; i < opener->count && opener->left_to_remove > 0; i++) {
        const MwCell cell = opener->dead_ends[i];
        if (!mw_progress_step(progress, i, error))
            return FALSE;
        if (!is_dead_end(opener->maze, cell))
            continue;
        const MwEdge wall = pick_wall(opener, cell);
        if (wall == MW_NO_EDGE)
            opener->dead_ends[kept++] = cell;
        else
            open_like_walls(opener, wall);
    }
    opener->count = kept;
    return TRUE;
}

gboolean mw_open_dead_ends(MwMaze *maze, guint percent, MwShortCuts short_cuts,
                           const MwSymmetry *symmetry, MwRandom *random, const MwProgress *progress,
                           GError **error)
{
    g_auto(MwBranches) branches = {0};
    g_autofree MwCell *dead_ends = mw_new(MwCell, maze->grid->cell_count, error);
    if (!dead_ends ||
        (short_cuts != MW_SHORT_CUTS_ANY && !mw_branches_find(&branches, maze, error)))
        return FALSE;
    Opener opener = {maze, symmetry, random, branches.anchors, .dead_ends = dead_ends};
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (is_dead_end(maze, cell))
            dead_ends[opener.count++] = cell;
    }
    opener.left_to_remove = ((gint64)opener.count * percent + 50) / 100;
    if (!mw_random_shuffle(random, dead_ends, opener.count, progress, error))
        return FALSE;
    if (short_cuts != MW_SHORT_CUTS_SMALLEST)
        return open_listed(&opener, progress, error);
    /* A loop that bypasses two steps is no shorter than they are. */
    for (opener.most_skipped = 2; opener.most_skipped <= 2 * branches.path->len;
         opener.most_skipped *= 2) {
        if (!open_listed(&opener, progress, error))
            return FALSE;
    }
    return TRUE;
}
