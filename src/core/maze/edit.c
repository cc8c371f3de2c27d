#include "edit.h"

#include <string.h>

#include "layer/false-ends.h"
#include "mesh/mesh.h"

static MwEdit *edit_new(const MwMaze *other_state, gboolean applied)
{
    MwEdit *edit = g_new(MwEdit, 1);
    *edit = (MwEdit){g_array_new(FALSE, FALSE, sizeof(MwCellChange)),
                     {other_state->ends[MW_ENTRY], other_state->ends[MW_EXIT]},
                     mw_layer_ref(other_state->layer),
                     applied};
    return edit;
}

void mw_edit_begin(MwMaze *maze)
{
    g_return_if_fail(maze->journal == NULL);
    maze->journal = edit_new(maze, TRUE);
}

MwEdit *mw_edit_end(MwMaze *maze)
{
    g_return_val_if_fail(maze->journal != NULL, NULL);
    g_autoptr(MwEdit) edit = g_steal_pointer(&maze->journal);
    if (edit->changes->len == 0 && memcmp(edit->ends, maze->ends, sizeof edit->ends) == 0 &&
        mw_layer_equal(edit->layer, maze->layer))
        return NULL;
    return g_steal_pointer(&edit);
}

void mw_edit_free(MwEdit *edit)
{
    g_array_unref(edit->changes);
    mw_layer_unref(edit->layer);
    g_free(edit);
}

void mw_edit_flip(MwEdit *edit, MwMaze *maze)
{
    const guint count = edit->changes->len;
    for (guint i = 0; i < count; i++) {
        MwCellChange *change =
            &g_array_index(edit->changes, MwCellChange, edit->applied ? count - 1 - i : i);
        const MwCellChange present = mw_maze_read_cell(maze, change->cell);
        maze->cells[change->cell] = change->state;
        if (maze->locks)
            maze->locks[change->cell] = change->locks;
        *change = present;
    }
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwEdge present = maze->ends[end];
        maze->ends[end] = edit->ends[end];
        edit->ends[end] = present;
    }
    MwLayer *layer = maze->layer;
    maze->layer = edit->layer;
    edit->layer = layer;
    edit->applied = !edit->applied;
}

void mw_edit_prepend(MwEdit *edit, const MwEdit *earlier)
{
    g_return_if_fail(!edit->applied && !earlier->applied);
    g_array_prepend_vals(edit->changes, earlier->changes->data, earlier->changes->len);
}

gboolean mw_edit_moves_end(const MwEdit *edit, const MwMaze *maze, MwEnd end)
{
    const MwMaze other = {.grid = maze->grid,
                          .ends = {edit->ends[MW_ENTRY], edit->ends[MW_EXIT]},
                          .layer = edit->layer};
    const MwEndList lists[] = {mw_list_ends(maze, end), mw_list_ends(&other, end)};
    return edit->ends[end] != maze->ends[end] ||
           memcmp(lists[0].places, lists[1].places, sizeof lists[0].places) != 0;
}

guint mw_edit_length(const MwEdit *edit)
{
    return edit->changes->len;
}

MwRect mw_edit_area(const MwEdit *edit, const MwGrid *grid, guint since)
{
    MwRect area = MW_EMPTY_RECT;
    for (guint i = since; i < edit->changes->len; i++)
        area = mw_rect_include(
            area, mw_grid_center(grid, g_array_index(edit->changes, MwCellChange, i).cell));
    /* A curved wall moves with the walls up to three corners away. */
    return mw_rect_grow(area, 1 + (grid->mesh ? grid->mesh->reach : 0) +
                                  (grid->type->curved_walls ? 3 : 0));
}

MwEdit *mw_edit_between(const MwMaze *before, const MwMaze *after)
{
    if (!mw_grid_equal(before->grid, after->grid) || (after->locks && !before->locks))
        return NULL;
    /* The cap also bounds the time that the main thread spends flipping the edit. */
    const guint32 most = MIN(before->grid->slots / sizeof(MwCellChange), 1U << 18);
    g_autoptr(MwEdit) edit = edit_new(after, FALSE);
    for (MwCell cell = 0; cell < before->grid->slots; cell++) {
        const MwCellChange from = mw_maze_read_cell(before, cell);
        const MwCellChange to = mw_maze_read_cell(after, cell);
        if (from.state == to.state && from.locks == to.locks)
            continue;
        if (edit->changes->len == most)
            return NULL;
        g_array_append_val(edit->changes, to);
    }
    return g_steal_pointer(&edit);
}
