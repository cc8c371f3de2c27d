#include "branches.h"

#include "errors.h"

#include <string.h>

static gboolean explore(MwBranches *branches, GError **error)
{
    const MwMaze *maze = branches->maze;
    MwSearchTree *tree = &branches->tree;
    if (!mw_search_tree_reset(tree, maze, error) ||
        !mw_search_tree_explore(tree, maze, mw_maze_end_cell(maze, MW_ENTRY), MW_NO_CELL, NULL,
                                error))
        return FALSE;
    branches->in_reach = tree->count;
    g_clear_pointer(&branches->path, mw_cell_list_unref);
    branches->path = mw_search_tree_path_to(tree, maze, mw_maze_end_cell(maze, MW_EXIT), error);
    return branches->path && mw_search_tree_explore_false_parts(tree, maze, NULL, error);
}

gboolean mw_branches_find(MwBranches *branches, const MwMaze *maze, GError **error)
{
    const guint32 slots = maze->grid->slots;
    const MwSearchTree *tree = &branches->tree;
    branches->maze = maze;
    if (!branches->sizes) {
        branches->sizes = mw_new(guint32, 2 * (gsize)slots, error);
        branches->anchors = branches->sizes ? branches->sizes + slots : NULL;
    }
    if (!branches->sizes || !explore(branches, error))
        return FALSE;
    memset(branches->sizes, 0, slots * sizeof(guint32));
    memset(branches->anchors, 0xFF, slots * sizeof(guint32));
    for (guint32 i = tree->count; i-- > 0;)
        branches->sizes[mw_search_tree_parent(tree, maze, tree->order[i])] +=
            ++branches->sizes[tree->order[i]];
    for (guint32 i = 0; i < branches->path->len; i++)
        branches->anchors[branches->path->at[i]] = i;
    for (guint32 i = 1; i < branches->in_reach; i++) {
        if (branches->anchors[tree->order[i]] == G_MAXUINT32)
            branches->anchors[tree->order[i]] =
                branches->anchors[mw_search_tree_parent(tree, maze, tree->order[i])];
    }
    return TRUE;
}

void mw_branches_clear(MwBranches *branches)
{
    mw_search_tree_clear(&branches->tree);
    g_clear_pointer(&branches->path, mw_cell_list_unref);
    g_clear_pointer(&branches->sizes, g_free);
}

guint mw_branches_list_ways(const MwBranches *branches, MwCell cell, MwCell ways[MW_MAX_SIDES])
{
    const MwMaze *maze = branches->maze;
    guint count = 0;
    MW_FOR_EACH_SIDE (side, maze->cells[cell] & MW_OPEN_SIDES &
                                ~(1U << (branches->tree.from[cell] & 7))) {
        const MwCell next = mw_maze_beyond(maze, mw_edge(cell, side));
        if (mw_search_tree_has(&branches->tree, next))
            ways[count++] = next;
    }
    return count;
}
