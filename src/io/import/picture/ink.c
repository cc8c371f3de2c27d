#include "ink.h"

/* Smoothly varying light is estimated in this many blocks along each axis. */
#define BLOCKS 14
#define WIDEST_WALL 0.03       /* as a fraction of the picture; a wider dark patch is a shadow */
#define ENOUGH_PIXELS 1000000U /* a larger picture is subsampled for its histogram */

/* Returns how much a pixel is like the floor. What is transparent is floor. */
static guint8 floor_likeness(guint32 pixel, MwInkKind kind)
{
    const guint red = pixel >> 16 & 255;
    const guint green = pixel >> 8 & 255;
    const guint blue = pixel & 255;
    const guint gray = (77 * red + 151 * green + 28 * blue) >> 8;
    const gboolean by_least = !(kind & MW_INK_LIGHT) != !(kind & MW_INK_STRONG);
    const guint plain = by_least ? MIN(red, MIN(green, blue)) : MAX(red, MAX(green, blue));
    const guint level = kind & MW_INK_COLORED ? gray : plain;
    return (guint8)(kind & MW_INK_LIGHT ? 255 - level : 255 - (pixel >> 24) + level);
}

/* This is a morphological closing: it fills the valleys that are up to about this wide. */
static void close_valleys(const MwInkPlane *plane, gsize width)
{
    const gsize area = (gsize)plane->width * (gsize)plane->height;
    guint8 *values = plane->values;
    for (guint pass = 0; pass < 4; pass++) {
        const guint8 flip = pass < 2 ? 0 : 255;
        for (gsize reach = 1; 2 * reach <= width; reach *= 2) {
            const gsize step = reach * (pass % 2 ? (gsize)plane->width : 1);
            for (gsize at = step; at < area; at++)
                values[at - step] = MAX(values[at - step] ^ flip, values[at] ^ flip) ^ flip;
            for (gsize at = area; at-- > step;)
                values[at] = MAX(values[at] ^ flip, values[at - step] ^ flip) ^ flip;
        }
    }
}

/* Divides each pixel by the local brightness of the floor, and inverts it to give ink. The
 * brightness is estimated in blocks, or for every pixel if there are shadows with hard edges. */
static gboolean even_out(const MwInkPlane *ink, gboolean shadowed, GError **error)
{
    g_auto(MwInkPlane) light = {shadowed ? ink->width : BLOCKS, shadowed ? ink->height : BLOCKS};
    guint8 brightest = 1;
    light.values = mw_new(guint8, (gsize)light.width * (gsize)light.height, error);
    if (!light.values)
        return FALSE;
    for (int y = 0; y < ink->height; y++) {
        const guint8 *restrict row = mw_ink_row(ink, y);
        guint8 *restrict blocks = mw_ink_row(&light, (int)((gint64)y * light.height / ink->height));
        for (int block = 0, x = 0; block < light.width; block++) {
            for (const int end = (block + 1) * ink->width / light.width; x < end; x++)
                blocks[block] = MAX(blocks[block], row[x]);
            brightest = MAX(brightest, blocks[block]);
        }
    }
    close_valleys(&light, shadowed ? (gsize)(WIDEST_WALL * MIN(ink->width, ink->height)) : 4);
    for (gsize i = 0; i < (gsize)light.width * (gsize)light.height; i++)
        light.values[i] =
            light.values[i] > brightest / (shadowed ? 4 : 2) ? light.values[i] : brightest;
    const int stride = shadowed ? 1 : CLAMP(ink->width / 64, 1, 32);
    for (int y = 0; y < ink->height; y++) {
        guint8 *row = mw_ink_row(ink, y);
        for (int x = 0; x < ink->width;) {
            const MwPoint at = {(x + stride / 2.0) * light.width / ink->width,
                                (y + 0.5) * light.height / ink->height};
            const guint scale = (255U << 16) / mw_ink_at(&light, at) + 1;
            for (const int end = MIN(x + stride, ink->width); x < end; x++)
                row[x] = (guint8)(255 - MIN(255, row[x] * scale >> 16));
        }
    }
    return TRUE;
}

/* This is Otsu's method. The threshold lies midway between the means of the two classes. */
static guint8 find_threshold(const gsize counts[256], guint least)
{
    double below[257] = {0};
    double sums[257] = {0};
    double best = 0;
    double threshold = 255;
    for (guint value = least; value < 256; value++) {
        below[value + 1] = below[value] + (double)counts[value];
        sums[value + 1] = sums[value] + value * (double)counts[value];
    }
    for (guint cut = least + 1; cut < 256; cut++) {
        const double above = below[256] - below[cut];
        const double means[] = {sums[cut] / MAX(below[cut], 1),
                                (sums[256] - sums[cut]) / MAX(above, 1)};
        const double spread = below[cut] * above * (means[1] - means[0]) * (means[1] - means[0]);
        threshold = spread > best ? (means[0] + means[1]) / 2 : threshold;
        best = MAX(best, spread);
    }
    return (guint8)threshold;
}

gboolean mw_ink_plane_init(MwInkPlane *ink, cairo_surface_t *picture, MwInkKind kind,
                           const MwProgress *progress, GError **error)
{
    *ink = (MwInkPlane){cairo_image_surface_get_width(picture),
                        cairo_image_surface_get_height(picture)};
    const gsize area = (gsize)ink->width * (gsize)ink->height;
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(picture);
    guint8 *values = ink->values = mw_new(guint8, area, error);
    if (!values || !mw_progress_report(progress, 0, 0, error))
        return FALSE;
    for (gsize i = 0; i < area; i++)
        values[i] = floor_likeness(pixels[i], kind);
    if (!even_out(ink, (kind & MW_INK_SHADOWED) != 0, error))
        return FALSE;
    if (kind & MW_INK_CROSSED)
        close_valleys(ink, 2);
    gsize counts[256] = {0};
    for (gsize i = 0; i < area; i += 1 + 2 * (area / ENOUGH_PIXELS))
        counts[ink->values[i]]++;
    ink->threshold =
        find_threshold(counts, kind & MW_INK_STRONG ? find_threshold(counts, 0) / 3U : 0);
    return TRUE;
}

void mw_ink_plane_clear(MwInkPlane *ink)
{
    g_clear_pointer(&ink->values, g_free);
}
