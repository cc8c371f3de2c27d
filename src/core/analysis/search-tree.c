#include "search-tree.h"

gboolean mw_search_tree_reset(MwSearchTree *tree, const MwMaze *maze, GError **error)
{
    const guint32 slots = maze->grid->slots;
    if (!tree->from) {
        tree->from = mw_new(guint8, slots, error);
        tree->order = tree->from ? mw_new(MwCell, maze->grid->cell_count + 1, error) : NULL;
    }
    if (!tree->order)
        return FALSE;
    const guint8 *restrict cells = maze->cells;
    guint8 *restrict from = tree->from;
    for (MwCell cell = 0; cell < slots; cell++)
        from[cell] = cells[cell] & MW_SOLID;
    tree->count = 0;
    return TRUE;
}

void mw_search_tree_clear(MwSearchTree *tree)
{
    g_clear_pointer(&tree->from, g_free);
    g_clear_pointer(&tree->order, g_free);
    g_clear_pointer(&tree->parents, g_free);
}

/* Expands up to MW_PROGRESS_STRIDE cells of the queue, from index `next`. Returns the new
 * `next`. */
MW_HOT guint32 spread(const MwLinks *links, const guint8 *cells, MwSearchTree *tree, guint32 next)
{
    guint8 *from = tree->from;
    MwCell *order = tree->order;
    MwCell *parents = tree->parents;
    guint32 count = tree->count;
    for (const guint32 pause = next + MW_PROGRESS_STRIDE; next < count && next < pause; next++) {
        const MwCell cell = order[next];
        MW_FOR_EACH_SIDE (side, cells[cell] & MW_OPEN_SIDES & ~(1U << (from[cell] & 7))) {
            const MwCell other = mw_links_beyond(links, cells, cell, side);
            if (G_UNLIKELY(from[other]))
                continue;
            from[other] = (guint8)(MW_SEARCH_TREE_REACHED | mw_links_back(links, cell, side));
            order[count++] = other;
            if (parents)
                parents[other] = cell;
        }
    }
    tree->count = count;
    return next;
}

gboolean mw_search_tree_explore(MwSearchTree *tree, const MwMaze *maze, MwCell root, MwCell goal,
                                const MwProgress *progress, GError **error)
{
    MwLinks links = maze->grid->links;
    guint32 next = tree->count;
    tree->from[root] = MW_SEARCH_TREE_REACHED | MW_NO_SIDE;
    tree->order[tree->count++] = root;
    if (tree->parents)
        tree->parents[root] = MW_NO_CELL;
    for (;;) {
        MW_WITH_FOLDED_LINKS(links, next = spread(&links, maze->cells, tree, next));
        if (next == tree->count || mw_search_tree_has(tree, goal))
            return TRUE;
        if (!mw_progress_report(progress, next, maze->grid->cell_count, error))
            return FALSE;
    }
}

gboolean mw_search_tree_explore_false_parts(MwSearchTree *tree, const MwMaze *maze,
                                            const MwProgress *progress, GError **error)
{
    MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS) {
        const MwCell root = mw_edge_cell(item->place);
        if (!tree->from[root] &&
            !mw_search_tree_explore(tree, maze, root, MW_NO_CELL, progress, error))
            return FALSE;
    }
    return TRUE;
}

MwCellList *mw_search_tree_path_to(const MwSearchTree *tree, const MwMaze *maze, MwCell cell,
                                   GError **error)
{
    g_autoptr(MwCellList) path = mw_cell_list_new();
    for (; mw_search_tree_has(tree, cell); cell = mw_search_tree_parent(tree, maze, cell)) {
        if (!mw_cell_list_append(path, cell, error))
            return NULL;
    }
    mw_cell_list_reverse(path);
    return g_steal_pointer(&path);
}

gboolean mw_search_tree_passes(const MwSearchTree *tree, const MwMaze *maze, MwCell cell,
                               const guint8 *marks)
{
    for (; marks && cell != MW_NO_CELL; cell = mw_search_tree_parent(tree, maze, cell)) {
        if (marks[cell])
            return TRUE;
    }
    return FALSE;
}

MwCellList *mw_solve(const MwMaze *maze, const MwProgress *progress, GError **error)
{
    const MwCell entry = mw_maze_end_cell(maze, MW_ENTRY);
    const MwCell exit = mw_maze_end_cell(maze, MW_EXIT);
    if (entry == MW_NO_CELL || exit == MW_NO_CELL)
        return mw_cell_list_new();
    g_auto(MwSearchTree) tree = {0};
    if (!mw_search_tree_reset(&tree, maze, error) ||
        !mw_search_tree_explore(&tree, maze, entry, exit, progress, error))
        return NULL;
    return mw_search_tree_path_to(&tree, maze, exit, error);
}
