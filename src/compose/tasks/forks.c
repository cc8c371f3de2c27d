#include "forks.h"

#include "errors.h"
#include "layer/false-ends.h"
#include "mesh/mesh.h"

/* A cell that the outline clips can hold a clue only if its walls are this far from its centre, as
 * a fraction of the grid's clearance. */
#define LEAST_CLEARANCE 0.35

gboolean mw_forks_init(MwForks *forks, const MwMaze *maze, MwTaskKind kind, guint letters,
                       GError **error)
{
    const MwGrid *grid = maze->grid;
    *forks = (MwForks){kind,
                       letters,
                       {maze},
                       mw_new(guint8, grid->slots, error),
                       g_array_new(FALSE, FALSE, sizeof(int)),
                       g_array_new(FALSE, FALSE, sizeof(int))};
    if (!forks->blocked)
        return FALSE;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        forks->blocked[cell] = maze->cells[cell] & MW_CROSSING ||
                               (grid->mesh && mw_mesh_room_at_center(grid, cell) <
                                                  LEAST_CLEARANCE * grid->type->clearance);
    MW_FOR_EACH_ITEM (item, maze->layer, MW_KIND(MW_ITEM_LABEL))
        forks->blocked[mw_edge_cell(item->place)] = TRUE;
    /* An endpoint's marker may fill its cell. Only several entries with gaps leave theirs free,
     * since their letters stand outside. */
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwEndList ends = mw_list_ends(maze, end);
        for (guint i = 0; i < ends.count; i++)
            forks->blocked[mw_edge_cell(ends.places[i])] |=
                end == MW_EXIT || ends.count == 1 || !mw_maze_gap_at(maze, ends.places[i]);
    }
    return mw_forks_find(forks, error);
}

void mw_forks_clear(MwForks *forks)
{
    mw_branches_clear(&forks->branches);
    g_clear_pointer(&forks->blocked, g_free);
    g_clear_pointer(&forks->places, g_array_unref);
    g_clear_pointer(&forks->crowded, g_array_unref);
}

int mw_forks_next_free(const MwForks *forks, int index)
{
    const MwCellList *path = forks->branches.path;
    do
        index++;
    while (index < (int)path->len && forks->blocked[path->at[index]]);
    return index;
}

/* A decoy (a wrong clue) must be visible from its fork, so it must fit in one of the branch's first
 * two cells. */
static gboolean can_hold_decoy(const MwForks *forks, MwCell cell)
{
    MwCell ways[MW_MAX_SIDES];
    return !forks->blocked[cell] ||
           (mw_branches_list_ways(&forks->branches, cell, ways) == 1 && !forks->blocked[ways[0]]);
}

/* Returns whether a tempting branch leaves the solution here. Sets `decoys_fit` to whether all such
 * branches can hold a decoy. */
static gboolean is_fork(const MwForks *forks, MwCell cell, gboolean *decoys_fit)
{
    MwCell ways[MW_MAX_SIDES];
    gboolean found = FALSE;
    *decoys_fit = TRUE;
    for (guint i = 0, count = mw_branches_list_ways(&forks->branches, cell, ways); i < count; i++) {
        if (mw_branches_is_tempting(&forks->branches, ways[i])) {
            found = TRUE;
            *decoys_fit = *decoys_fit && can_hold_decoy(forks, ways[i]);
        }
    }
    return found;
}

/* Whether the fork's clue fits before the next fork. A question stands in the fork itself, so that
 * cell must be free, and the answer must leave the next fork free too. */
static gboolean has_space_for_clue(const MwForks *forks, int fork, int next)
{
    const int clue = mw_forks_next_free(forks, fork);
    if (mw_task_type(forks->kind)->asks)
        return !forks->blocked[forks->branches.path->at[fork]] && clue < next;
    return clue <= next;
}

static guint count_word_faults(const MwForks *forks)
{
    guint free_cells = 0;
    for (guint32 i = 0; i < forks->branches.path->len; i++)
        free_cells += !forks->blocked[forks->branches.path->at[i]];
    return (guint)MAX((int)forks->places->len - (int)forks->letters, 0) +
           (guint)MAX((int)forks->letters - (int)free_cells, 0);
}

gboolean mw_forks_find(MwForks *forks, GError **error)
{
    if (!mw_branches_find(&forks->branches, forks->branches.maze, error))
        return FALSE;
    const MwCellList *path = forks->branches.path;
    int next = (int)path->len - 1;
    g_array_set_size(forks->places, 0);
    g_array_set_size(forks->crowded, 0);
    for (int index = next - 1; index >= MW_BEFORE_ENTRY; index--) {
        gboolean decoys_fit = TRUE;
        if (index == MW_BEFORE_ENTRY ? !mw_end_is_secret(forks->branches.maze, MW_ENTRY)
                                     : !is_fork(forks, path->at[index], &decoys_fit))
            continue;
        g_array_prepend_val(forks->places, index);
        if (!decoys_fit || !has_space_for_clue(forks, index, next))
            g_array_append_val(forks->crowded, index);
        next = index;
    }
    const gboolean empty = mw_task_type(forks->kind)->asks
                               ? forks->places->len == 0
                               : mw_forks_next_free(forks, MW_BEFORE_ENTRY) >= (int)path->len;
    forks->faults =
        forks->crowded->len + (guint)empty + (forks->letters > 0 ? count_word_faults(forks) : 0);
    return TRUE;
}
