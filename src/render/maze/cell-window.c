#include "cell-window.h"

#define BLOCK (1U << MW_WINDOW_BLOCK_BITS)
/* The hash table is slower than an array, so it is used only if it is this many times smaller. */
#define WORTHWHILE_SAVING 4U

static void add_span(MwCell first, MwCell end, gpointer spans)
{
    const MwRow span = {first, end - first};
    g_array_append_val(spans, span);
}

MwCellWindow mw_cell_window_new(const MwGrid *grid, MwRect area)
{
    const MwCellWindow window = {.spans = g_array_new(FALSE, FALSE, sizeof(MwRow))};
    grid->type->spans(grid, area, add_span, window.spans);
    return window;
}

/* Returns a table size that cannot fill up: grid.h limits how many cells can surround a span. */
static gsize count_slots(const GArray *spans)
{
    gsize blocks = 0;
    for (guint i = 0; i < spans->len; i++)
        blocks += 3 * ((2 * (gsize)g_array_index(spans, MwRow, i).length + 8) / BLOCK + 4);
    return (gsize)1 << g_bit_storage(blocks);
}

MwCellWindow mw_cell_window_for_painter(MwPainter *painter, const MwGrid *grid, MwRect area)
{
    MwCellWindow window = mw_cell_window_new(grid, area);
    if (window.spans->len == 0)
        return window;
    const guint32 reach = grid->mesh ? grid->slots : mw_grid_index_reach(grid);
    const MwCell first = g_array_index(window.spans, MwRow, 0).first;
    const MwRow last = g_array_index(window.spans, MwRow, window.spans->len - 1);
    window.base = first - MIN(first, reach);
    gsize length = last.first + last.length + reach - window.base;
    const gsize slots = count_slots(window.spans);
    if (!grid->mesh && slots * BLOCK * WORTHWHILE_SAVING < length) {
        window.blocks = mw_painter_allocate(painter, slots, sizeof *window.blocks);
        window.last_slot = (guint32)slots - 1;
        length = slots * BLOCK;
    }
    window.bytes = mw_painter_allocate(painter, length, 1);
    if (!window.bytes)
        g_array_set_size(window.spans, 0);
    return window;
}

guint8 *mw_cell_window_look_up(guint8 *bytes, guint32 *blocks, guint32 last_slot, MwCell cell)
{
    const guint32 key = (cell >> MW_WINDOW_BLOCK_BITS) + 1;
    guint32 slot = (guint32)(key * 0x9E3779B97F4A7C15U >> 40) & last_slot;
    while (blocks[slot] && blocks[slot] != key)
        slot = (slot + 1) & last_slot;
    blocks[slot] = key;
    return &bytes[(gsize)slot * BLOCK + cell % BLOCK];
}

void mw_cell_window_clear(MwCellWindow *window)
{
    g_clear_pointer(&window->spans, g_array_unref);
    g_clear_pointer(&window->bytes, g_free);
    g_clear_pointer(&window->blocks, g_free);
}
