/* A shared list of cells, such as a solution. Unlike a GArray, it reports a lack of memory. */
#pragma once

#include "grid.h"

typedef struct {
    MwCell *at;
    guint32 len, capacity;
} MwCellList;

MwCellList *mw_cell_list_new(void);
MwCellList *mw_cell_list_ref(MwCellList *list);
void mw_cell_list_unref(MwCellList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwCellList, mw_cell_list_unref)

/* Allocates space for this many more cells. */
gboolean mw_cell_list_reserve(MwCellList *list, guint32 more, GError **error);

static inline gboolean mw_cell_list_append(MwCellList *list, MwCell cell, GError **error)
{
    if (G_UNLIKELY(list->len == list->capacity) && !mw_cell_list_reserve(list, 1, error))
        return FALSE;
    list->at[list->len++] = cell;
    return TRUE;
}

/* Returns the cells whose byte in `marks` is not 0, in ascending order. */
MwCellList *mw_cell_list_of_marks(const MwGrid *grid, const guint8 *marks, GError **error);
void mw_cell_list_mark(const MwCellList *list, guint8 *marks, guint8 value);

void mw_cell_list_reverse(MwCellList *list);

/* Both may be NULL. */
gboolean mw_cell_list_equal(const MwCellList *a, const MwCellList *b);

/* Returns the list's length for a cell that is not in it. */
guint32 mw_cell_list_index(const MwCellList *list, MwCell cell);

/* A binary search, for a list in ascending order. */
gboolean mw_cell_list_has_sorted(const MwCellList *list, MwCell cell);
