#include "ink.h"

#include "errors.h"

/* The light is measured in this many blocks each way. */
#define BLOCKS 14
#define CLOSING_REACH 2

/* Returns how much a pixel is like the floor. What is transparent is floor. */
static guint8 floor_likeness(guint32 pixel, MwInkKind kind)
{
    const guint red = pixel >> 16 & 255;
    const guint green = pixel >> 8 & 255;
    const guint blue = pixel & 255;
    const guint gray = (77 * red + 151 * green + 28 * blue) >> 8;
    if (kind.light)
        return (guint8)(255 - (kind.colored ? gray : MIN(red, MIN(green, blue))));
    return (guint8)(255 - (pixel >> 24) + (kind.colored ? gray : MAX(red, MAX(green, blue))));
}

/* Each block takes the brightest of its neighbours too, since it may lie wholly in a wall. */
static void measure_light(const MwInkPlane *likeness, MwInkPlane *light)
{
    guint8 own[BLOCKS][BLOCKS] = {0};
    guint8 brightest = 1;
    for (int y = 0; y < likeness->height; y++) {
        const guint8 *row = mw_ink_row(likeness, y);
        guint8 *blocks = own[(gint64)y * BLOCKS / likeness->height];
        for (int block = 0, x = 0; block < BLOCKS; block++) {
            for (const gint64 end = (gint64)(block + 1) * likeness->width / BLOCKS; x < end; x++)
                blocks[block] = MAX(blocks[block], row[x]);
            brightest = MAX(brightest, blocks[block]);
        }
    }
    for (int i = 0; i < BLOCKS * BLOCKS; i++) {
        guint8 near = 0;
        for (int k = 0; k < 9; k++)
            near = MAX(near, own[CLAMP(i / BLOCKS + k / 3 - 1, 0, BLOCKS - 1)]
                                [CLAMP(i % BLOCKS + k % 3 - 1, 0, BLOCKS - 1)]);
        light->values[i] = near > brightest / 2 ? near : brightest;
    }
}

static void even_out(const MwInkPlane *ink)
{
    guint8 blocks[BLOCKS * BLOCKS];
    MwInkPlane light = {BLOCKS, BLOCKS, blocks};
    measure_light(ink, &light);
    for (int y = 0; y < ink->height; y++) {
        guint8 *row = mw_ink_row(ink, y);
        guint scale = 0;
        for (int x = 0; x < ink->width; x++) {
            if (x % 8 == 0)
                scale = (255U << 16) /
                            MAX(1, mw_ink_at(&light, (MwPoint){(x + 4.0) * BLOCKS / ink->width,
                                                               (y + 0.5) * BLOCKS / ink->height})) +
                        1;
            row[x] = (guint8)(255 - MIN(255, row[x] * scale >> 16));
        }
    }
}

/* A pixel between two stronger ones in its row, or in its column, takes the weaker of them. */
static void close_hairlines(const MwInkPlane *ink)
{
    const gsize area = (gsize)ink->width * (gsize)ink->height;
    const gsize steps[] = {CLOSING_REACH, CLOSING_REACH * (gsize)ink->width};
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        for (gsize at = steps[i]; at + steps[i] < area; at++)
            ink->values[at] =
                MAX(ink->values[at], MIN(ink->values[at - steps[i]], ink->values[at + steps[i]]));
    }
}

/* This is Otsu's method. The threshold lies midway between the means of the two classes. */
static guint8 find_threshold(const MwInkPlane *ink)
{
    const gsize area = (gsize)ink->width * (gsize)ink->height;
    gsize counts[256] = {0};
    double sum = 0;
    for (gsize i = 0; i < area; i++)
        counts[ink->values[i]]++;
    for (guint value = 0; value < 256; value++)
        sum += (double)value * (double)counts[value];
    double below = 0;
    double sum_below = 0;
    double best = 0;
    double threshold = 255;
    for (guint value = 0; value < 255; value++) {
        below += (double)counts[value];
        sum_below += (double)value * (double)counts[value];
        const double above = (double)area - below;
        const double means[] = {sum_below / MAX(below, 1), (sum - sum_below) / MAX(above, 1)};
        const double spread = below * above * (means[1] - means[0]) * (means[1] - means[0]);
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
    ink->values = mw_new(guint8, area, error);
    if (!ink->values || !mw_progress_report(progress, 0, 0, error))
        return FALSE;
    for (gsize i = 0; i < area; i++)
        ink->values[i] = floor_likeness(pixels[i], kind);
    even_out(ink);
    if (kind.closed)
        close_hairlines(ink);
    ink->threshold = find_threshold(ink);
    return TRUE;
}

void mw_ink_plane_clear(MwInkPlane *ink)
{
    g_clear_pointer(&ink->values, g_free);
}

guint8 mw_ink_at(const MwInkPlane *ink, MwPoint point)
{
    const double x = point.x > 0.5 ? MIN(point.x - 0.5, ink->width - 1) : 0;
    const double y = point.y > 0.5 ? MIN(point.y - 0.5, ink->height - 1) : 0;
    const int left = (int)x;
    const int right = MIN(left + 1, ink->width - 1);
    const guint8 *upper = mw_ink_row(ink, (int)y);
    const guint8 *lower = mw_ink_row(ink, MIN((int)y + 1, ink->height - 1));
    const double above = upper[left] + (upper[right] - upper[left]) * (x - left);
    const double below = lower[left] + (lower[right] - lower[left]) * (x - left);
    return (guint8)(above + (below - above) * (y - (int)y) + 0.5);
}
