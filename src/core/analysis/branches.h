/* A perfect maze as its solver meets it: the solution, and the wrong ways that branch off it. */
#pragma once

#include "search-tree.h"

/* A branch of no more cells is seen to be a dead end without entering it. */
#define MW_GLANCE 4U

typedef struct {
    const MwMaze *maze;
    MwSearchTree tree; /* from the entry, and then from each false end */
    guint32 in_reach;  /* the first cells of the tree, which the entry reaches */
    MwCellList *path;  /* the solution; empty if there is none */
    guint32 *sizes;    /* for each cell: it and all the cells behind it */
    guint32 *anchors;  /* for each cell in reach: where on the path it is, or branches off */
} MwBranches;

/* Fills a zeroed struct, or one that was filled for the same grid. The maze must have an entry. */
gboolean mw_branches_find(MwBranches *branches, const MwMaze *maze, GError **error);
void mw_branches_clear(MwBranches *branches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwBranches, mw_branches_clear)

/* Lists the cells that lie one step behind this one, and returns their number. */
guint mw_branches_list_ways(const MwBranches *branches, MwCell cell, MwCell ways[MW_MAX_SIDES]);

static inline gboolean mw_branches_on_path(const MwBranches *branches, MwCell cell)
{
    return branches->anchors[cell] < branches->path->len &&
           branches->path->at[branches->anchors[cell]] == cell;
}

/* Whether a wrong way starts at this cell that is too long to be seen through. */
static inline gboolean mw_branches_is_tempting(const MwBranches *branches, MwCell cell)
{
    return branches->sizes[cell] > MW_GLANCE && !mw_branches_on_path(branches, cell);
}
