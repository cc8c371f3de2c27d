/* A breadth-first search through the passages. Solving and all measuring use its spanning tree. */
#pragma once

#include "maze/maze.h"
#include "progress.h"

#define MW_SEARCH_TREE_REACHED 0x80U

typedef struct {
    /* For each cell: 0, MW_SOLID, or MW_SEARCH_TREE_REACHED with the side that leads back to the
     * root (MW_NO_SIDE in a root). */
    guint8 *from;
    MwCell *order; /* the cells reached, nearest to their root first */
    guint32 count;
    MwCell *parents; /* an optional cache, which the caller allocates and the tree then owns */
} MwSearchTree;

/* Makes an empty tree, or empties one that was made for the same grid. */
gboolean mw_search_tree_reset(MwSearchTree *tree, const MwMaze *maze, GError **error);
void mw_search_tree_clear(MwSearchTree *tree);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSearchTree, mw_search_tree_clear)

/* Adds the region of `root`, which must not be reached yet. It may stop early once it reaches
 * `goal`. */
gboolean mw_search_tree_explore(MwSearchTree *tree, const MwMaze *maze, MwCell root, MwCell goal,
                                const MwProgress *progress, GError **error);

/* Adds the regions of the false entries and exits that are not reached yet. */
gboolean mw_search_tree_explore_false_parts(MwSearchTree *tree, const MwMaze *maze,
                                            const MwProgress *progress, GError **error);

/* Returns the cells from the root to `cell`. The list is empty if that was not reached. */
MwCellList *mw_search_tree_path_to(const MwSearchTree *tree, const MwMaze *maze, MwCell cell,
                                   GError **error);

/* Whether any cell on the path from the root to `cell` is set in `marks`, which may be NULL. */
gboolean mw_search_tree_passes(const MwSearchTree *tree, const MwMaze *maze, MwCell cell,
                               const guint8 *marks);

/* The shortest way from entry to exit; empty if there is none. */
MwCellList *mw_solve(const MwMaze *maze, const MwProgress *progress, GError **error);

static inline gboolean mw_search_tree_has(const MwSearchTree *tree, MwCell cell)
{
    return tree->from[cell] >> 7;
}

/* The side that leads toward the root. */
static inline MwEdge mw_search_tree_way_back(const MwSearchTree *tree, MwCell cell)
{
    return mw_edge(cell, tree->from[cell] & 7U);
}

/* MW_NO_CELL for a root. */
static inline MwCell mw_search_tree_parent(const MwSearchTree *tree, const MwMaze *maze,
                                           MwCell cell)
{
    if (tree->parents)
        return tree->parents[cell];
    const MwEdge back = mw_search_tree_way_back(tree, cell);
    return mw_edge_side(back) == MW_NO_SIDE ? MW_NO_CELL : mw_maze_beyond(maze, back);
}
