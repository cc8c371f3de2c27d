/* The cells of a grid that touch an area, with a scratch byte for each of them and for the cells
 * that share a corner with them. It costs what the area does, however large the grid is. */
#pragma once

#include "grid/grid.h"
#include "paint/painter.h"

#define MW_WINDOW_BLOCK_BITS 4U

/* The scratch bytes are normally an array indexed by cell, starting at `base`. For a narrow window
 * on a wide grid that would be mostly unused, so blocks of bytes are kept in a hash table
 * instead. */
typedef struct {
    GArray *spans; /* of MwRow */
    guint8 *bytes;
    MwCell base;
    guint32 *blocks; /* for each slot of the table, one more than the number of its block */
    guint32 last_slot;
} MwCellWindow;

/* Lists the cells, and has no scratch bytes. */
MwCellWindow mw_cell_window_new(const MwGrid *grid, MwRect area);
/* Also allocates zeroed scratch bytes. If memory runs out, stops the painter and lists no cells. */
MwCellWindow mw_cell_window_for_painter(MwPainter *painter, const MwGrid *grid, MwRect area);
void mw_cell_window_clear(MwCellWindow *window);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwCellWindow, mw_cell_window_clear)

#define MW_FOR_EACH_WINDOW_CELL(cell, window)                             \
    for (const MwRow *span_ = (void *)(window)->spans->data,              \
                     *end_ = span_ ? span_ + (window)->spans->len : NULL; \
         span_ != end_; span_++)                                          \
        for (MwCell cell = span_->first, stop_ = (cell) + span_->length; (cell) < stop_; (cell)++)

guint8 *mw_cell_window_look_up(guint8 *bytes, guint32 *blocks, guint32 last_slot, MwCell cell);

MW_HOT guint8 *mw_cell_window_byte(const MwCellWindow *window, MwCell cell)
{
    if (G_LIKELY(!window->blocks))
        return &window->bytes[cell - window->base];
    return mw_cell_window_look_up(window->bytes, window->blocks, window->last_slot, cell);
}

MW_HOT gboolean mw_cell_window_has(const MwCellWindow *window, MwEdge edge)
{
    return *mw_cell_window_byte(window, mw_edge_cell(edge)) >> mw_edge_side(edge) & 1;
}

MW_HOT void mw_cell_window_toggle(const MwCellWindow *window, MwEdge edge)
{
    *mw_cell_window_byte(window, mw_edge_cell(edge)) ^= mw_side_bit(mw_edge_side(edge));
}
