#include "layer.h"

#include <stdlib.h>
#include <string.h>

MwLayer *mw_layer_ref(MwLayer *layer)
{
    return layer ? g_atomic_rc_box_acquire(layer) : NULL;
}

/* The texts in a layer are GRefStrings. Counting references to them needs a pointer that is not
 * const. */
static char *shared_text(const MwItem *item)
{
    const union {
        const char *read;
        char *counted;
    } text = {item->text};
    return text.counted;
}

static void clear_layer(gpointer data)
{
    MwLayer *layer = data;
    for (guint i = 0; i < layer->count; i++) {
        if (layer->items[i].text)
            g_ref_string_release(shared_text(&layer->items[i]));
        g_clear_pointer(&layer->items[i].cells, mw_cell_list_unref);
    }
}

void mw_layer_unref(MwLayer *layer)
{
    if (layer)
        g_atomic_rc_box_release_full(layer, clear_layer);
}

void mw_layer_set(MwLayer **layer, MwLayer *other)
{
    MwLayer *old = *layer;
    *layer = mw_layer_ref(other);
    mw_layer_unref(old);
}

static int compare_items(gconstpointer first, gconstpointer second)
{
    const MwItem *a = first;
    const MwItem *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
                              : (a->place > b->place) - (a->place < b->place);
}

static void keep(GArray *items, MwItem item, gboolean is_new)
{
    if (item.text)
        item.text = is_new ? g_ref_string_new(item.text) : g_ref_string_acquire(shared_text(&item));
    if (item.cells)
        item.place =
            mw_edge(mw_cell_list_ref(item.cells)->len ? item.cells->at[0] : MW_NO_CELL, MW_NO_SIDE);
    g_array_append_val(items, item);
}

static GArray *keep_all_but(const MwLayer *layer, guint kinds, const MwItem *left_out)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(MwItem));
    MW_FOR_EACH_ITEM (item, layer, MW_ALL_KINDS & ~kinds) {
        if (item != left_out)
            keep(items, *item, FALSE);
    }
    return items;
}

/* Builds a new layer from the list, and takes ownership of the list and its items. */
static void replace(MwLayer **layer, GArray *list)
{
    g_autoptr(GArray) items = list;
    g_autoptr(MwLayer) fresh =
        items->len ? g_atomic_rc_box_alloc0(sizeof(MwLayer) + items->len * sizeof(MwItem)) : NULL;
    g_array_sort(items, compare_items);
    for (guint i = 0; fresh && i < items->len; i++) {
        fresh->items[fresh->count++] = g_array_index(items, MwItem, i);
        for (guint kind = fresh->items[i].kind; kind < MW_ITEM_KINDS; kind++)
            fresh->starts[kind + 1] = i + 1;
    }
    mw_layer_set(layer, fresh);
}

void mw_layer_add(MwLayer **layer, const MwItem *items, guint count)
{
    GArray *all = keep_all_but(*layer, 0, NULL);
    for (guint i = 0; i < count; i++)
        keep(all, items[i], TRUE);
    replace(layer, all);
}

void mw_layer_remove(MwLayer **layer, const MwItem *item)
{
    replace(layer, keep_all_but(*layer, 0, item));
}

void mw_layer_remove_kinds(MwLayer **layer, guint kinds)
{
    if (mw_layer_count(*layer, kinds) > 0)
        replace(layer, keep_all_but(*layer, kinds, NULL));
}

static gboolean items_equal(const MwItem *a, const MwItem *b)
{
    return compare_items(a, b) == 0 && (a->text == b->text || g_strcmp0(a->text, b->text) == 0) &&
           mw_cell_list_equal(a->cells, b->cells) &&
           mw_point_distance(mw_rect_center(a->box), mw_rect_center(b->box)) +
                   fabs(mw_rect_width(a->box) - mw_rect_width(b->box)) <
               0.01;
}

gboolean mw_layer_equal(const MwLayer *a, const MwLayer *b)
{
    if (!a || !b || a->count != b->count)
        return a == b;
    for (guint i = 0; i < a->count; i++) {
        if (!items_equal(&a->items[i], &b->items[i]))
            return FALSE;
    }
    return TRUE;
}

guint mw_layer_count(const MwLayer *layer, guint kinds)
{
    guint count = 0;
    for (guint kind = 0; layer && kind < MW_ITEM_KINDS; kind++)
        count += kinds & MW_KIND(kind) ? layer->starts[kind + 1] - layer->starts[kind] : 0;
    return count;
}

const MwItem *mw_layer_next(const MwLayer *layer, guint kinds, const MwItem *previous)
{
    if (!layer)
        return NULL;
    guint index = previous ? (guint)(previous - layer->items) + 1 : 0;
    while (index < layer->count && !(kinds & MW_KIND(layer->items[index].kind)))
        index = layer->starts[layer->items[index].kind + 1];
    return index < layer->count ? &layer->items[index] : NULL;
}

static gboolean has_cell(const MwItem *item, MwCell cell)
{
    if (!item->cells)
        return mw_edge_cell(item->place) == cell;
    return item->kind == MW_ITEM_FALSE_PATH
               ? mw_cell_list_index(item->cells, cell) < item->cells->len
               : mw_cell_list_has_sorted(item->cells, cell);
}

/* A text's place has no side, so the texts of a kind are in the order of their cells. */
static const MwItem *find_text(const MwLayer *layer, MwItemKind kind, MwCell cell)
{
    const MwItem wanted = {kind, mw_edge(cell, MW_NO_SIDE)};
    return bsearch(&wanted, layer->items + layer->starts[kind],
                   layer->starts[kind + 1] - layer->starts[kind], sizeof wanted, compare_items);
}

const MwItem *mw_layer_find(const MwLayer *layer, guint kinds, MwCell cell)
{
    MW_FOR_EACH_ITEM (item, layer, kinds & ~MW_TEXT_KINDS) {
        if (has_cell(item, cell))
            return item;
    }
    const MwItem *text = NULL;
    for (MwItemKind kind = 0; layer && kind < MW_ITEM_KINDS && !text; kind++) {
        if (kinds & MW_TEXT_KINDS & MW_KIND(kind))
            text = find_text(layer, kind, cell);
    }
    return text;
}
