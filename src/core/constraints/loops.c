#include "loops.h"

#include "analysis/branches.h"

typedef struct {
    MwMaze *maze;
    const MwSymmetry *symmetry;
    MwRandom *random;
    const guint32 *anchors; /* as in MwBranches; NULL if any short cut is allowed */
    const guint32
        /* for each cell, its distance from the solution; only for MW_SHORT_CUTS_SMALLEST */
        *depths;
    guint32 most_harm;
    MwCell *dead_ends;
    guint32 count;
    gint64 left_to_remove;
} Opener;

static gboolean is_dead_end(const MwMaze *maze, MwCell cell)
{
    return mw_count_sides(maze->cells[cell]) == 1;
}

/* Returns the steps that opening the wall would save a solver. Loops that save nothing alone can do
 * so together, so a share of the steps that it bypasses counts too. */
static guint32 harm_of(const Opener *opener, MwEdge wall)
{
    const MwCell here = mw_edge_cell(wall);
    const MwCell there = mw_maze_beyond(opener->maze, wall);
    const guint32 bypassed = MAX(opener->anchors[here], opener->anchors[there]) -
                             MIN(opener->anchors[here], opener->anchors[there]);
    if (!opener->depths)
        return bypassed;
    const guint32 detour = opener->depths[here] + 1 + opener->depths[there];
    return (bypassed > detour ? bypassed - detour : 0) + bypassed / 8;
}

static gboolean may_open(const Opener *opener, MwEdge wall)
{
    if (mw_maze_is_pinned(opener->maze, wall) || mw_maze_is_open(opener->maze, wall))
        return FALSE;
    return !opener->anchors || harm_of(opener, wall) <= opener->most_harm;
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

static void open_symmetric_walls(Opener *opener, MwEdge wall)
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
            open_symmetric_walls(opener, wall);
    }
    opener->count = kept;
    return TRUE;
}

static gboolean open_least_harmful(Opener *opener, const MwBranches *branches,
                                   const MwProgress *progress, GError **error)
{
    g_autofree guint32 *depths = mw_new(guint32, opener->maze->grid->slots, error);
    if (!depths)
        return FALSE;
    for (guint32 i = 0; i < branches->in_reach; i++) {
        const MwCell cell = branches->tree.order[i];
        if (!mw_branches_on_path(branches, cell))
            depths[cell] = depths[mw_search_tree_parent(&branches->tree, opener->maze, cell)] + 1;
    }
    opener->depths = depths;
    for (; opener->most_harm <= 3 * branches->path->len;
         opener->most_harm = 2 * opener->most_harm + 1) {
        if (!open_listed(opener, progress, error))
            return FALSE;
    }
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
    return short_cuts == MW_SHORT_CUTS_SMALLEST
               ? open_least_harmful(&opener, &branches, progress, error)
               : open_listed(&opener, progress, error);
}
