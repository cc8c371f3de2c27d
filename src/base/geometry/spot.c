#include "spot.h"

static guint32 *find_slot(const MwSpotIndex *index, MwSpot spot)
{
    const guint64 key = (guint64)(guint32)spot.x << 32 | (guint32)spot.y;
    guint32 slot = (guint32)((key ^ key >> 29) * 0x9E3779B97F4A7C15U >> 32) & index->last_slot;
    while (index->slots[slot] &&
           !mw_spot_equal(g_array_index(index->spots, MwSpot, index->slots[slot] - 1), spot))
        slot = (slot + 1) & index->last_slot;
    return &index->slots[slot];
}

static void make_room(MwSpotIndex *index, guint32 count)
{
    g_free(index->slots);
    index->last_slot = (2U << g_bit_storage(MAX(count, 8))) - 1;
    index->slots = g_new0(guint32, (gsize)index->last_slot + 1);
    for (guint32 i = 0; i < index->spots->len; i++)
        *find_slot(index, g_array_index(index->spots, MwSpot, i)) = i + 1;
}

MwSpotIndex mw_spot_index_new(guint32 expected)
{
    MwSpotIndex index = {g_array_sized_new(FALSE, FALSE, sizeof(MwSpot), expected)};
    make_room(&index, expected);
    return index;
}

void mw_spot_index_clear(MwSpotIndex *index)
{
    g_clear_pointer(&index->spots, g_array_unref);
    g_clear_pointer(&index->slots, g_free);
}

guint32 mw_spot_index_add(MwSpotIndex *index, MwSpot spot)
{
    if (index->spots->len > index->last_slot / 2)
        make_room(index, index->spots->len);
    guint32 *slot = find_slot(index, spot);
    if (!*slot) {
        g_array_append_val(index->spots, spot);
        *slot = index->spots->len;
    }
    return *slot - 1;
}

guint32 mw_spot_index_find(const MwSpotIndex *index, MwSpot spot)
{
    return *find_slot(index, spot) - 1;
}

MwSpotLists mw_spot_lists_new(guint32 expected)
{
    return (MwSpotLists){mw_spot_index_new(expected), g_array_new(FALSE, FALSE, sizeof(guint32)),
                         g_array_new(FALSE, FALSE, sizeof(guint32))};
}

void mw_spot_lists_clear(MwSpotLists *lists)
{
    mw_spot_index_clear(&lists->index);
    g_clear_pointer(&lists->firsts, g_array_unref);
    g_clear_pointer(&lists->nexts, g_array_unref);
}

void mw_spot_lists_add(MwSpotLists *lists, MwSpot spot)
{
    const guint32 number = mw_spot_index_add(&lists->index, spot);
    const guint32 none = MW_NO_SPOT;
    if (number == lists->firsts->len)
        g_array_append_val(lists->firsts, none);
    g_array_append_val(lists->nexts, g_array_index(lists->firsts, guint32, number));
    g_array_index(lists->firsts, guint32, number) = lists->nexts->len - 1;
}

guint32 mw_spot_lists_first(const MwSpotLists *lists, MwSpot spot)
{
    const guint32 number = mw_spot_index_find(&lists->index, spot);
    return number == MW_NO_SPOT ? MW_NO_SPOT : g_array_index(lists->firsts, guint32, number);
}
