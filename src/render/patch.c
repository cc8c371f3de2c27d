#include "patch.h"

static void add_span(MwCell first, MwCell end, gpointer spans)
{
    const MwRow span = {first, end - first};
    g_array_append_val(spans, span);
}

MwPatch mw_patch_for_painter(MwPainter *painter, const MwGrid *grid, MwRect area)
{
    MwPatch patch = {.spans = g_array_new(FALSE, FALSE, sizeof(MwRow))};
    grid->type->spans(grid, area, add_span, patch.spans);
    if (patch.spans->len == 0)
        return patch;
    /* Cells that share a corner are less than two rows apart, padding included. */
    const guint32 reach = 2 * (grid->columns + 32);
    const MwCell first = g_array_index(patch.spans, MwRow, 0).first;
    const MwRow last = g_array_index(patch.spans, MwRow, patch.spans->len - 1);
    patch.base = first - MIN(first, reach);
    const gsize length = last.first + last.length + reach - patch.base;
    patch.bytes = painter ? mw_painter_allocate(painter, length, 1) : g_malloc0(length);
    if (!patch.bytes)
        g_array_set_size(patch.spans, 0);
    return patch;
}

MwPatch mw_patch_new(const MwGrid *grid, MwRect area)
{
    return mw_patch_for_painter(NULL, grid, area);
}

void mw_patch_clear(MwPatch *patch)
{
    g_clear_pointer(&patch->spans, g_array_unref);
    g_clear_pointer(&patch->bytes, g_free);
}
