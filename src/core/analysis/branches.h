/* Divides a perfect maze into its solution and the subtrees that branch off it, which are the wrong
 * ways. */
#pragma once

#include "search-tree.h"

/* A solver sees at a glance that a branch of at most this many cells is a dead end. */
#define MW_GLANCE 4U

typedef struct {
    const MwMaze *maze;
    MwSearchTree tree; /* from the entry, and then from each false end */
    guint32 in_reach;  /* the number of cells that the entry reaches; they come first in the tree */
    MwCellList *path;  /* the solution; empty if there is none */
    guint32 *sizes;    /* for each cell, the size of its subtree, itself included */
    /* for each cell, the index on `path` at which it lies or its branch starts; G_MAXUINT32 if the
     * entry does not reach it */
    guint32 *anchors;
} MwBranches;

/* Fills a zeroed struct, or one that was filled for the same grid. The maze must have an entry. */
gboolean mw_branches_find(MwBranches *branches, const MwMaze *maze, GError **error);
void mw_branches_clear(MwBranches *branches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwBranches, mw_branches_clear)

/* Lists the cell's children in the tree, and returns their number. */
guint mw_branches_list_ways(const MwBranches *branches, MwCell cell, MwCell ways[MW_MAX_SIDES]);

static inline gboolean mw_branches_on_path(const MwBranches *branches, MwCell cell)
{
    return branches->anchors[cell] < branches->path->len &&
           branches->path->at[branches->anchors[cell]] == cell;
}

/* Whether the cell starts a wrong way that is too large to dismiss at a glance. */
static inline gboolean mw_branches_is_tempting(const MwBranches *branches, MwCell cell)
{
    return branches->sizes[cell] > MW_GLANCE && !mw_branches_on_path(branches, cell);
}
