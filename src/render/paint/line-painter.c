#include "line-painter.h"

#include "flat-painter.h"

#include <string.h>

/* These are in pixels. A slanting line is split into pieces short enough to fit in a span or
 * two. */
#define WIDEST_SLANTING 4.0
#define LONGEST_PIECE 11.0
#define TOLERANCE 0.12
#define SPAN 8

typedef struct {
    const MwCairoPainter *painter;
    guint8 *pixels;
    int width, height;
    gsize stride;
    gboolean bits; /* a pixel is one bit */
    guint8 value;
    double reach; /* half the width of the line */
} Surface;

/* Cairo packs bits into words of 32, in the order of the machine. */
static inline guint32 bits_from(int first)
{
    return G_BYTE_ORDER == G_LITTLE_ENDIAN ? G_MAXUINT32 << first : G_MAXUINT32 >> first;
}

static void fill_bits(const Surface *surface, int left, int top, int right, int bottom)
{
    const guint32 value = surface->value ? G_MAXUINT32 : 0;
    for (int word = left / 32; word * 32 < right; word++) {
        const guint32 mask = bits_from(MAX(left - word * 32, 0)) &
                             ~(right - word * 32 < 32 ? bits_from(right - word * 32) : 0);
        for (int y = top; y < bottom; y++) {
            guint32 *bits =
                (guint32 *)(gpointer)(surface->pixels + (gsize)y * surface->stride) + word;
            *bits ^= (*bits ^ value) & mask;
        }
    }
}

static inline MwRect box_round(const Surface *surface, MwPoint from, MwPoint to)
{
    return mw_rect_intersect(mw_rect_grow(mw_rect_between(from, to), surface->reach),
                             (MwRect){0, 0, surface->width, surface->height});
}

static void fill_straight_line(const Surface *surface, MwPoint from, MwPoint to)
{
    const MwRect box = box_round(surface, from, to);
    if (box.left >= box.right || box.top >= box.bottom)
        return;
    if (surface->bits)
        fill_bits(surface, (int)box.left, (int)box.top, (int)box.right, (int)box.bottom);
    for (int y = (int)box.top; !surface->bits && y < (int)box.bottom; y++)
        memset(surface->pixels + (gsize)y * surface->stride + (int)box.left, surface->value,
               (gsize)(box.right - box.left));
}

static void draw_straight_lines(const Surface *surface, const MwStep *steps, guint count)
{
    MwPoint start = {0, 0};
    MwPoint from = start;
    for (const MwStep *step = steps; step < steps + count; step++) {
        const MwPoint to = step->kind == MW_STEP_CLOSE
                               ? start
                               : mw_cairo_painter_place(surface->painter, step->to);
        if (step->kind == MW_STEP_MOVE)
            start = to;
        else
            fill_straight_line(surface, from, to);
        from = to;
    }
}

/* A span of pixels is worked on at once, with distances in units of 1/UNIT of a pixel. */
typedef gint16 Span __attribute__((vector_size(2 * SPAN)));
typedef guint8 Pixels __attribute__((vector_size(SPAN)));
#define UNIT 1024

/* Vectors have no MIN(). */
static inline Span least(Span a, Span b)
{
    return b ^ ((a ^ b) & (a < b));
}

/* Blends the line into SPAN pixels. `across` and `along` give each pixel's centre relative to the
 * middle of the line. Its coverage, in 16 levels, is how deep it lies within the line's
 * rectangle. */
static inline void blend_span(guint8 *pixels, Span across, Span along, const gint16 reach[2],
                              gint16 value)
{
    const Span none = {0};
    const Span depth = least(least(reach[0] - across, reach[0] + across),
                             least(least(reach[1] - along, reach[1] + along), none + UNIT));
    const Span cover = (depth & (depth > none)) >> 6;
    Pixels bytes;
    memcpy(&bytes, pixels, sizeof bytes);
    const Span old = __builtin_convertvector(bytes, Span);
    bytes = __builtin_convertvector(old + ((value - old) * cover >> 4), Pixels);
    memcpy(pixels, &bytes, sizeof bytes);
}

static void blend_line(MwPoint from, MwPoint to, gpointer data)
{
    static const Span offsets = {0, 1, 2, 3, 4, 5, 6, 7};
    const Surface surface = *(const Surface *)data;
    from = mw_transform_point(surface.painter->painter.transform, from);
    to = mw_transform_point(surface.painter->painter.transform, to);
    const MwPoint heading = mw_point_with_length(mw_point_minus(to, from), UNIT);
    const gint16 step[] = {(gint16)heading.x, (gint16)heading.y};
    const gint16 reach[] = {
        (gint16)(UNIT * (surface.reach + 0.53)),
        (gint16)(UNIT * (mw_point_distance(from, to) / 2 + 0.7 * surface.reach + 0.2))};
    const MwRect box = box_round(&surface, from, to);
    for (int x = (int)box.left; x < box.right && box.top < box.bottom; x += SPAN) {
        const MwPoint start =
            mw_point_minus((MwPoint){x + 0.5, (int)box.top + 0.5}, mw_point_between(from, to, 0.5));
        const gsize length = (gsize)MIN(surface.width - x, SPAN);
        Span across = (gint16)mw_point_cross(heading, start) - offsets * step[1];
        Span along = (gint16)mw_point_dot(heading, start) + offsets * step[0];
        for (int y = (int)box.top, end = (int)ceil(box.bottom); y < end;
             y++, across += step[0], along += step[1]) {
            guint8 *pixels = surface.pixels + (gsize)y * surface.stride + x;
            if (G_LIKELY(length == SPAN)) {
                blend_span(pixels, across, along, reach, surface.value);
                continue;
            }
            guint8 rest[SPAN] = {0};
            blend_span(memcpy(rest, pixels, length), across, along, reach, surface.value);
            memcpy(pixels, rest, length);
        }
    }
}

static void draw(MwPainter *painter, const MwStep *steps, guint count)
{
    const MwLinePainter *self = (MwLinePainter *)painter;
    const MwCairoPainter *cairo = &self->cairo;
    cairo_surface_t *target = cairo_get_target(cairo->cr);
    const double width = cairo_get_line_width(cairo->cr);
    const gboolean straight =
        cairo->pen.on_pixels && cairo_get_line_cap(cairo->cr) == CAIRO_LINE_CAP_SQUARE;
    const gboolean smoothed = cairo_get_antialias(cairo->cr) != CAIRO_ANTIALIAS_NONE;
    if (cairo->pen.width == 0 || cairo->pen.toned ||
        !(straight || (smoothed && width <= WIDEST_SLANTING))) {
        self->draw_with_cairo(painter, steps, count);
        return;
    }
    cairo_surface_flush(target);
    Surface surface = {cairo,
                       cairo_image_surface_get_data(target),
                       cairo_image_surface_get_width(target),
                       cairo_image_surface_get_height(target),
                       (gsize)cairo_image_surface_get_stride(target),
                       cairo_image_surface_get_format(target) == CAIRO_FORMAT_A1,
                       cairo->alpha_of(cairo->pen.color, cairo->alpha_data),
                       width / 2};
    MwFlatPainter flat =
        mw_flat_painter(painter, LONGEST_PIECE / painter->transform.scale, blend_line, &surface);
    flat.tolerance = TOLERANCE / painter->transform.scale;
    if (straight)
        draw_straight_lines(&surface, steps, count);
    else
        flat.painter.draw(&flat.painter, steps, count);
    cairo_surface_mark_dirty(target);
}

MwLinePainter mw_line_painter(MwCairoPainter painter)
{
    MwLinePainter lines = {painter, painter.painter.draw};
    if (painter.alpha_of && cairo_get_antialias(painter.cr) != CAIRO_ANTIALIAS_DEFAULT)
        lines.cairo.painter.draw = draw;
    return lines;
}
