/* The cells of a grid that touch an area, with a scratch byte for each of them and for their
 * neighbours. It costs what the area does, however large the grid is. */
#pragma once

#include "grid.h"
#include "painter.h"

typedef struct {
    GArray *spans; /* of MwRow */
    MwCell base;
    guint8 *bytes; /* zeroed; the byte of a cell is at `cell - base` */
} MwPatch;

MwPatch mw_patch_new(const MwGrid *grid, MwRect area);
/* For an area of any size. Short of memory, it stops the painter and has no cells. */
MwPatch mw_patch_for_painter(MwPainter *painter, const MwGrid *grid, MwRect area);
void mw_patch_clear(MwPatch *patch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwPatch, mw_patch_clear)

#define MW_FOR_EACH_PATCH_CELL(cell, patch)                              \
    for (const MwRow *span_ = (void *)(patch)->spans->data,              \
                     *end_ = span_ ? span_ + (patch)->spans->len : NULL; \
         span_ != end_; span_++)                                         \
        for (MwCell cell = span_->first, stop_ = (cell) + span_->length; (cell) < stop_; (cell)++)

MW_HOT gboolean mw_patch_has(const MwPatch *patch, MwEdge edge)
{
    return patch->bytes[mw_edge_cell(edge) - patch->base] >> mw_edge_side(edge) & 1;
}

MW_HOT void mw_patch_toggle(const MwPatch *patch, MwEdge edge)
{
    patch->bytes[mw_edge_cell(edge) - patch->base] ^= mw_side_bit(mw_edge_side(edge));
}
