/* A shared list of cells, such as a solution. Unlike a GArray, it reports a lack of memory. */
#pragma once

#include "grid.h"

typedef struct {
    MwCell *at;
    guint32 len, room;
} MwCellList;

MwCellList *mw_cell_list_new(void);
MwCellList *mw_cell_list_ref(MwCellList *list);
void mw_cell_list_unref(MwCellList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwCellList, mw_cell_list_unref)

/* Makes room for this many more cells. */
gboolean mw_cell_list_reserve(MwCellList *list, guint32 more, GError **error);

static inline gboolean mw_cell_list_append(MwCellList *list, MwCell cell, GError **error)
{
    if (G_UNLIKELY(list->len == list->room) && !mw_cell_list_reserve(list, 1, error))
        return FALSE;
    list->at[list->len++] = cell;
    return TRUE;
}
