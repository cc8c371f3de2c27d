/* First digs tunnels until the floor is connected. Then it lays the floor again tile by tile, with
 * a union-find, and leaves out each tile that would close a loop. Corridor tiles come last, since
 * leaving one of those out breaks a loop without cutting anything off. */
#include "tile-repair.h"

#include "analysis/search-tree.h"
#include "repair/disjoint-sets.h"
#include "repair/islands.h"

typedef struct {
    MwMaze *maze;
    MwSetLink *sets;
    guint8 *laid;
} Paving;

/* Lays the tile if it has at least `fewest` laid neighbours and closes no loop. */
static void try_tile(Paving *paving, MwCell tile, guint fewest)
{
    MwCell parts[4];
    guint count = 0;
    if (paving->laid[tile])
        return;
    for (guint side = 0; side < 4; side++) {
        const MwCell next = mw_grid_neighbour(paving->maze->grid, tile, side);
        if (!paving->laid[next])
            continue;
        parts[count] = mw_sets_find(paving->sets, next);
        for (guint i = 0; i < count; i++) {
            if (parts[i] == parts[count])
                return;
        }
        count++;
    }
    if (count < fewest)
        return;
    paving->laid[tile] = TRUE;
    for (guint i = 0; i < count; i++)
        mw_sets_join(paving->sets, tile, parts[i]);
}

static void lay_floor(Paving *paving, const MwSearchTree *tree)
{
    const MwMaze *maze = paving->maze;
    for (MwCell tile = mw_maze_end_cell(maze, MW_EXIT); tile != MW_NO_CELL;
         tile = mw_search_tree_parent(tree, maze, tile))
        try_tile(paving, tile, 0);
    try_tile(paving, tree->order[0], 0);
    for (guint corridors = 0; corridors < 2; corridors++) {
        for (guint32 i = 0; i < tree->count; i++) {
            const MwCell tile = tree->order[i];
            if ((mw_count_sides(mw_maze_passages(maze, tile)) == 2) == corridors)
                try_tile(paving, tile, 0);
        }
    }
    /* A junction that was left out may have cut parts off; one wall tile often joins them again. */
    for (guint row = 0; row < maze->grid->rows; row++) {
        for (guint column = 0; column < maze->grid->columns; column++)
            try_tile(paving, maze->grid->row[row].first + column, 2);
    }
}

static MwCell choose_root(const MwMaze *maze)
{
    MwCell root = mw_maze_end_cell(maze, maze->ends[MW_ENTRY] != MW_NO_EDGE ? MW_ENTRY : MW_EXIT);
    while (!mw_maze_is_floor(maze, root))
        root++;
    return root;
}

gboolean mw_repair_tiles(MwMaze *maze, const MwProgress *progress, GError **error)
{
    g_auto(MwSearchTree) tree = {0};
    const MwCell root = choose_root(maze);
    if (!mw_islands_bridge(maze, progress, error) || !mw_search_tree_reset(&tree, maze, error) ||
        !mw_search_tree_explore(&tree, maze, root, MW_NO_CELL, progress, error))
        return FALSE;
    g_autofree MwSetLink *sets = mw_new(MwSetLink, maze->grid->slots, error);
    g_autofree guint8 *laid = sets ? mw_new(guint8, maze->grid->slots, error) : NULL;
    if (!laid)
        return FALSE;
    Paving paving = {maze, sets, laid};
    lay_floor(&paving, &tree);
    for (MwCell tile = 0; tile < maze->grid->slots; tile++)
        mw_maze_set_solid(maze, tile, !laid[tile] || !mw_sets_together(sets, tile, root));
    return TRUE;
}
