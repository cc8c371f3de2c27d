#include "mask.h"

#include <string.h>

#define FAR 1e6F
#define DIAGONAL 1.4F

typedef struct {
    int x, y;
} Pixel;

static guint8 *row_of(const MwMask *mask, int y)
{
    return mask->pixels + (gsize)y * (gsize)mask->width;
}

MwMask mw_mask_of_figure(const MwGray *figure)
{
    const MwMask mask = {figure->width, figure->height, g_new(guint8, mw_gray_count(figure))};
    for (gsize i = 0; i < mw_gray_count(figure); i++)
        mask.pixels[i] = figure->values[i] > MW_FIGURE_EDGE;
    return mask;
}

void mw_mask_clear(MwMask *mask)
{
    g_clear_pointer(&mask->pixels, g_free);
}

MwMaskMeasures mw_mask_measure(const MwMask *mask)
{
    gsize area = 0;
    gsize edges = 0;
    MwRect bounds = MW_EMPTY_RECT;
    for (int y = 0; y < mask->height; y++) {
        const guint8 *row = row_of(mask, y);
        for (int x = 0; x < mask->width; x++) {
            if (!row[x])
                continue;
            const gsize own = (gsize)(x == 0 || !row[x - 1]) + (y == 0 || !row[x - mask->width]);
            bounds = own ? mw_rect_include(bounds, (MwPoint){x, y}) : bounds;
            edges += own;
            area++;
        }
    }
    if (area == 0)
        return (MwMaskMeasures){0};
    return (MwMaskMeasures){(double)area,
                            (double)area / (double)edges,
                            {mw_rect_width(bounds), mw_rect_height(bounds)}};
}

/* One step of a scanline flood fill: clears a horizontal run of background in `filled`, and queues
 * the runs above and below it. */
static void flood_run(const MwMask *mask, const MwMask *filled, Pixel from, GArray *pending)
{
    const guint8 *row = row_of(mask, from.y);
    if (!row_of(filled, from.y)[from.x] || row[from.x])
        return;
    int left = from.x;
    int end = from.x;
    while (left > 0 && !row[left - 1])
        left--;
    while (end < mask->width && !row[end])
        end++;
    memset(row_of(filled, from.y) + left, 0, (gsize)(end - left));
    for (int y = from.y - 1; y <= from.y + 1; y += 2) {
        for (int x = left; x < end && y >= 0 && y < mask->height; x++) {
            const Pixel next = {x, y};
            if (!row_of(mask, y)[x] && (x == left || row_of(mask, y)[x - 1]))
                g_array_append_val(pending, next);
        }
    }
}

MwMask mw_mask_filled(const MwMask *mask)
{
    const MwMask filled = {mask->width, mask->height, g_new(guint8, mw_mask_count(mask))};
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Pixel));
    memset(filled.pixels, 1, mw_mask_count(mask));
    for (int i = 0; i < MAX(mask->width, mask->height); i++) {
        const int x = MIN(i, mask->width - 1);
        const int y = MIN(i, mask->height - 1);
        const Pixel rim[] = {{x, 0}, {x, mask->height - 1}, {0, y}, {mask->width - 1, y}};
        g_array_append_vals(pending, rim, G_N_ELEMENTS(rim));
    }
    while (pending->len > 0) {
        const Pixel next = g_array_index(pending, Pixel, pending->len - 1);
        flood_run(mask, &filled, next, g_array_set_size(pending, pending->len - 1));
    }
    return filled;
}

/* One pass of the chamfer distance transform. `step` is 1 to go forward from the first pixel, or -1
 * to go back from the last. */
static void sweep(const MwMask *mask, float *first, gssize step, float beyond)
{
    const gssize up = -step * mask->width;
    float *own = first;
    for (int y = 0; y < mask->height; y++) {
        for (int x = 0; x < mask->width; x++, own += step) {
            float least = MIN(x > 0 ? own[-step] : beyond, y > 0 ? own[up] : beyond) + 1;
            if (y > 0 && x > 0 && x + 1 < mask->width)
                least = MIN(least, MIN(own[up - step], own[up + step]) + DIAGONAL);
            *own = MIN(*own, least);
        }
    }
}

float *mw_mask_distances(const MwMask *mask, guint8 value)
{
    float *distances = g_new0(float, mw_mask_count(mask));
    for (gsize i = 0; i < mw_mask_count(mask); i++)
        distances[i] = mask->pixels[i] == value ? 0 : FAR;
    sweep(mask, distances, 1, value ? FAR : 0);
    sweep(mask, distances + mw_mask_count(mask) - 1, -1, value ? FAR : 0);
    return distances;
}
