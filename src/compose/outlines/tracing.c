#include "tracing.h"

#include "polyline.h"

#include <string.h>

#define EDGE 127.5F
#define STEADYING_STEPS 8U
/* Lines that are on average thinner than this share of the figure are those of a drawing. */
#define THICKEST_LINE 0.035

typedef struct {
    int x, y;
} Pixel;

static gboolean is_in_image(const MwGray *gray, Pixel pixel)
{
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x < gray->width && pixel.y < gray->height;
}

static gsize index_of(const MwGray *gray, Pixel pixel)
{
    return (gsize)pixel.y * (gsize)gray->width + (gsize)pixel.x;
}

static float value_at(const MwGray *gray, Pixel pixel)
{
    return is_in_image(gray, pixel) ? gray->values[index_of(gray, pixel)] : 0;
}

static gboolean is_figure(const MwGray *gray, Pixel pixel)
{
    return value_at(gray, pixel) > EDGE;
}

/* The threshold moves to the middle of the range, and the soft edge of the figure stays soft. */
static void apply_threshold(const MwGray *gray, guint threshold, gboolean invert)
{
    const float level = 2.55F * (float)threshold - 0.01F;
    const float gain = (invert ? -EDGE : EDGE) / MIN(level, 255 - level);
    for (gsize i = 0; i < mw_gray_count(gray); i++) {
        const float value = EDGE + gain * (gray->values[i] - level);
        gray->values[i] = CLAMP(value, 0, 255);
    }
}

/* Marks a run of the ground, and lists the runs that touch it. */
static void flood_run(const MwGray *gray, guint8 *outside, Pixel from, GArray *pending)
{
    const float *row = gray->values + index_of(gray, (Pixel){0, from.y});
    guint8 *marks = outside + index_of(gray, (Pixel){0, from.y});
    if (marks[from.x] || row[from.x] > EDGE)
        return;
    int left = from.x;
    int end = from.x;
    while (left > 0 && row[left - 1] <= EDGE)
        left--;
    while (end < gray->width && row[end] <= EDGE)
        end++;
    memset(marks + left, TRUE, (gsize)(end - left));
    for (int y = from.y - 1; y <= from.y + 1; y += 2) {
        for (int x = left; x < end && y >= 0 && y < gray->height; x++) {
            const Pixel next = {x, y};
            if (!is_figure(gray, next) && (x == left || is_figure(gray, (Pixel){x - 1, y})))
                g_array_append_val(pending, next);
        }
    }
}

static guint8 *find_outside(const MwGray *gray)
{
    guint8 *outside = g_new0(guint8, mw_gray_count(gray));
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Pixel));
    for (int i = 0; i < MAX(gray->width, gray->height); i++) {
        const int x = MIN(i, gray->width - 1);
        const int y = MIN(i, gray->height - 1);
        const Pixel rim[] = {{x, 0}, {x, gray->height - 1}, {0, y}, {gray->width - 1, y}};
        g_array_append_vals(pending, rim, G_N_ELEMENTS(rim));
    }
    while (pending->len > 0) {
        const Pixel next = g_array_index(pending, Pixel, pending->len - 1);
        flood_run(gray, outside, next, g_array_set_size(pending, pending->len - 1));
    }
    return outside;
}

static void fill_drawing(const MwGray *gray)
{
    gsize area = 0;
    gsize edges = 0;
    MwRect bounds = MW_EMPTY_RECT;
    for (int y = 0; y < gray->height; y++) {
        for (int x = 0; x < gray->width; x++) {
            if (!is_figure(gray, (Pixel){x, y}))
                continue;
            const gsize own =
                (gsize)!is_figure(gray, (Pixel){x - 1, y}) + !is_figure(gray, (Pixel){x, y - 1});
            bounds = own ? mw_rect_include(bounds, (MwPoint){x, y}) : bounds;
            edges += own;
            area++;
        }
    }
    if ((double)area >=
        THICKEST_LINE * (double)edges * MAX(mw_rect_width(bounds), mw_rect_height(bounds)))
        return;
    g_autofree guint8 *outside = find_outside(gray);
    gsize enclosed = 0;
    for (gsize i = 0; i < mw_gray_count(gray); i++)
        enclosed += !outside[i];
    for (gsize i = 0; enclosed > 2 * area && i < mw_gray_count(gray); i++)
        gray->values[i] = outside[i] ? gray->values[i] : 255;
}

/* Walks with a pixel of the figure on the right hand, and one of the ground on the left. */
static GArray *trace_ring(const MwGray *gray, Pixel start, guint8 *passed)
{
    GArray *ring = mw_polyline_new();
    Pixel in = start;
    Pixel out = {start.x - 1, start.y};
    do {
        const double fraction =
            (double)((value_at(gray, in) - EDGE) / (value_at(gray, in) - value_at(gray, out)));
        const Pixel step = {in.y - out.y, out.x - in.x};
        const Pixel ahead[] = {{in.x + step.x, in.y + step.y}, {out.x + step.x, out.y + step.y}};
        passed[index_of(gray, in)] |= out.x < in.x;
        mw_polyline_add(ring, mw_point_between((MwPoint){in.x + 0.5, in.y + 0.5},
                                               (MwPoint){out.x + 0.5, out.y + 0.5}, fraction));
        if (!is_figure(gray, ahead[0])) {
            out = ahead[0];
        } else if (is_figure(gray, ahead[1])) {
            in = ahead[1];
        } else {
            in = ahead[0];
            out = ahead[1];
        }
    } while (in.x != start.x || in.y != start.y || out.x >= in.x);
    mw_polyline_steady(ring, TRUE, STEADYING_STEPS);
    return ring;
}

GPtrArray *mw_trace_figure(MwGray *figure, guint threshold, gboolean invert, double softness)
{
    apply_threshold(figure, threshold, invert);
    fill_drawing(figure);
    mw_gray_blur(figure, softness);
    g_autofree guint8 *passed = g_new0(guint8, mw_gray_count(figure));
    GPtrArray *rings = mw_polylines_new();
    for (int y = 0; y < figure->height; y++) {
        for (int x = 0; x < figure->width; x++) {
            const Pixel pixel = {x, y};
            if (is_figure(figure, pixel) && !is_figure(figure, (Pixel){x - 1, y}) &&
                !passed[index_of(figure, pixel)])
                g_ptr_array_add(rings, trace_ring(figure, pixel, passed));
        }
    }
    return rings;
}
