#include "crossings.h"

#include "repair/spanning.h"

/* Returns the untranslated reason why a crossing cannot be here, or NULL. With unlocked floor all
 * round, the bridge and the tunnel can always be joined to each other. */
static const char *find_obstacle(const MwMaze *maze, MwCell cell)
{
    if (mw_layer_find(maze->layer, MW_KIND(MW_ITEM_LABEL), cell))
        return N_("A text is here; move it first");
    for (guint side = 0; side < 4; side++) {
        const MwCell next = mw_grid_neighbour(maze->grid, cell, side);
        const MwCell diagonal = mw_grid_neighbour(maze->grid, next, (side + 1) % 4);
        if ((maze->cells[next] | maze->cells[diagonal]) & MW_SOLID)
            return N_("A crossing needs cells all around it");
        if (maze->cells[next] & MW_CROSSING)
            return N_("Two crossings cannot be side by side");
        if (mw_layer_find(maze->layer, MW_FALSE_END_KINDS, next))
            return N_("The entry or exit is in the way of a crossing here");
        if (maze->locks && maze->locks[next])
            return N_("A lock is in the way of a crossing here");
    }
    if (mw_maze_end_cell(maze, MW_ENTRY) == cell || mw_maze_end_cell(maze, MW_EXIT) == cell)
        return N_("The entry or exit is in the way of a crossing here");
    return NULL;
}

gboolean mw_crossing_toggle(MwMaze *maze, MwCell cell, GError **error)
{
    if (maze->cells[cell] & MW_CROSSING) {
        mw_maze_remove_crossing(maze, cell);
        return TRUE;
    }
    const char *obstacle = find_obstacle(maze, cell);
    if (obstacle)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE, "%s", _(obstacle));
    const guint across = maze->cells[cell] & maze->grid->type->horizontal_sides;
    const gboolean horizontal = 2 * mw_count_sides(across) >= mw_count_sides(maze->cells[cell]);
    mw_maze_add_crossing(maze, cell, horizontal ? MW_EAST : MW_NORTH);
    return TRUE;
}

gboolean mw_crossing_join(const MwMaze *maze, MwSetLink *sets, MwCell cell, guint bridge)
{
    MwCell ends[4];
    for (guint i = 0; i < 4; i++)
        ends[i] = mw_sets_find(sets, mw_grid_neighbour(maze->grid, cell, (bridge + i) % 4));
    if (ends[0] == ends[2] || ends[1] == ends[3] || (ends[0] == ends[1] && ends[2] == ends[3]) ||
        (ends[0] == ends[3] && ends[2] == ends[1]))
        return FALSE;
    mw_sets_join(sets, ends[0], cell);
    mw_sets_join(sets, ends[2], cell);
    mw_sets_join(sets, ends[1], ends[3]);
    return TRUE;
}

/* Adds a crossing at the cell and at all its symmetric images, or at none of them. */
static void add_symmetric_crossings(MwMaze *maze, MwSetLink *sets, const MwSymmetry *symmetry,
                                    MwCell cell, guint bridge)
{
    MwCell cells[MW_MAX_IMAGES];
    guint count = 0;
    for (; count < MAX(symmetry->order, 1); count++) {
        cells[count] = count ? mw_symmetry_next_cell(symmetry, maze->grid, cells[count - 1]) : cell;
        const guint own = symmetry->order == 4 ? (bridge + count) % 2 : bridge;
        if (maze->cells[cells[count]] & (MW_SOLID | MW_CROSSING) ||
            find_obstacle(maze, cells[count]) || !mw_crossing_join(maze, sets, cells[count], own))
            break;
        mw_maze_add_crossing(maze, cells[count], own);
    }
    /* Take back an incomplete set of crossings. Their disjoint sets stay united, which only rules
     * out a few more crossings. */
    for (guint i = 0; i < count && count < symmetry->order; i++) {
        MW_FOR_EACH_SIDE (side, mw_grid_all_sides(maze->grid, cells[i]))
            mw_maze_set_open(maze, mw_edge(cells[i], side), FALSE);
    }
}

gboolean mw_crossings_scatter(MwMaze *maze, guint percent, const MwSymmetry *symmetry,
                              MwRandom *random, const MwProgress *progress, GError **error)
{
    g_autofree MwSetLink *sets = mw_new(MwSetLink, maze->grid->slots, error);
    g_autofree MwCell *tried = sets ? mw_new(MwCell, maze->grid->cell_count, error) : NULL;
    if (!tried)
        return FALSE;
    if (maze->locks)
        mw_join_passages(maze, sets, maze->locks);
    guint32 count = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (maze->cells[cell] & MW_CROSSING)
            mw_crossing_join(maze, sets, cell, mw_crossing_bridge(maze, cell));
        /* Crossings block their neighbours, so the result saturates. This curve makes it follow
         * `percent` more evenly. */
        if (mw_random_below(random, 100 * 200) < percent * (100 + percent))
            tried[count++] = cell;
    }
    if (!mw_random_shuffle(random, tried, count, progress, error))
        return FALSE;
    for (guint32 i = 0; i < count; i++) {
        if (!mw_progress_step(progress, i, error))
            return FALSE;
        const guint bridge = mw_random_below(random, 2);
        add_symmetric_crossings(maze, sets, symmetry, tried[i], bridge);
    }
    return TRUE;
}

gboolean mw_maze_has_crossings(const MwMaze *maze)
{
    for (MwCell cell = 0; maze->grid->kind == MW_GRID_WEAVE && cell < maze->grid->slots; cell++) {
        if (maze->cells[cell] & MW_CROSSING)
            return TRUE;
    }
    return FALSE;
}
