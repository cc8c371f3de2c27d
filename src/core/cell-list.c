#include "cell-list.h"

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
    if (list->len + more <= list->room)
        return TRUE;
    const guint32 room = MAX(list->len + more, 2 * list->room + 16);
    MwCell *cells = mw_new(MwCell, room, error);
    if (!cells)
        return FALSE;
    if (list->len > 0)
        memcpy(cells, list->at, list->len * sizeof *cells);
    g_free(list->at);
    list->at = cells;
    list->room = room;
    return TRUE;
}
