#include "cell-list.h"

#include <stdlib.h>
#include <string.h>

MwCellList *mw_cell_list_new(void)
{
    return g_atomic_rc_box_new0(MwCellList);
}

MwCellList *mw_cell_list_ref(MwCellList *list)
{
    return g_atomic_rc_box_acquire(list);
}

static void clear_list(gpointer list)
{
    g_free(((MwCellList *)list)->at);
}

void mw_cell_list_unref(MwCellList *list)
{
    g_atomic_rc_box_release_full(list, clear_list);
}

gboolean mw_cell_list_reserve(MwCellList *list, guint32 more, GError **error)
{
    if (list->len + more <= list->capacity)
        return TRUE;
    const guint32 capacity = MAX(list->len + more, 2 * list->capacity + 16);
    MwCell *cells = mw_new(MwCell, capacity, error);
    if (!cells)
        return FALSE;
    if (list->len > 0)
        memcpy(cells, list->at, list->len * sizeof *cells);
    g_free(list->at);
    list->at = cells;
    list->capacity = capacity;
    return TRUE;
}

MwCellList *mw_cell_list_of_marks(const MwGrid *grid, const guint8 *marks, GError **error)
{
    g_autoptr(MwCellList) list = mw_cell_list_new();
    for (MwCell cell = 1; cell < grid->slots; cell++) {
        if (marks[cell] && !mw_cell_list_append(list, cell, error))
            return NULL;
    }
    return g_steal_pointer(&list);
}

void mw_cell_list_mark(const MwCellList *list, guint8 *marks, guint8 value)
{
    for (guint32 i = 0; i < list->len; i++)
        marks[list->at[i]] = value;
}

void mw_cell_list_reverse(MwCellList *list)
{
    for (guint32 i = 0; i < list->len / 2; i++) {
        const MwCell near = list->at[i];
        list->at[i] = list->at[list->len - 1 - i];
        list->at[list->len - 1 - i] = near;
    }
}

gboolean mw_cell_list_equal(const MwCellList *a, const MwCellList *b)
{
    return a == b || (a && b && a->len == b->len &&
                      (a->len == 0 || memcmp(a->at, b->at, a->len * sizeof(MwCell)) == 0));
}

guint32 mw_cell_list_index(const MwCellList *list, MwCell cell)
{
    guint32 index = 0;
    while (index < list->len && list->at[index] != cell)
        index++;
    return index;
}

static int compare_cells(gconstpointer first, gconstpointer second)
{
    const MwCell cells[] = {*(const MwCell *)first, *(const MwCell *)second};
    return (cells[0] > cells[1]) - (cells[0] < cells[1]);
}

gboolean mw_cell_list_has_sorted(const MwCellList *list, MwCell cell)
{
    return list->len > 0 && bsearch(&cell, list->at, list->len, sizeof cell, compare_cells);
}
