/* The painter that draws with Cairo, in the current user space of the context. */
#pragma once

#include "painter.h"
#include "progress.h"

typedef struct {
    MwPainter painter;
    cairo_t *cr;
    gboolean pixels; /* its units are pixels, so horizontal and vertical lines can be made crisp */
    /* If set, the surface has only an alpha channel, and this gives the value for a colour. */
    guint8 (*alpha_of)(MwColor color, gconstpointer data);
    gconstpointer alpha_data;
    /* Its units are points on paper, so emoji are drawn as images of the full resolution. */
    gboolean prints;
    /* Emoji and images are drawn onto the painter's ground, so that nothing is transparent. */
    gboolean flattens;
    const MwProgress *progress; /* checked only for cancellation; may be NULL */
    double transparency;        /* for hints on screen */
    MwPen pen;
    double pixel_shift;
    guint images_shown;
} MwCairoPainter;

void mw_cairo_set_color(cairo_t *cr, MwColor color, double opacity);

/* Its clip is that of the context. */
MwCairoPainter mw_cairo_painter(cairo_t *cr, MwTransform transform);

/* Rounds half up, without a call to the maths library. Coordinates are within a few cells of the
 * clip, far inside this range. */
static inline double mw_nearest_whole(double value)
{
    const double range = 1 << 30;
    return (double)(gint64)(value + (range + 0.501)) - range;
}

static inline MwPoint mw_cairo_painter_place(const MwCairoPainter *self, MwPoint point)
{
    point = mw_transform_point(self->painter.transform, point);
    if (!self->pen.on_pixels)
        return point;
    return (MwPoint){mw_nearest_whole(point.x - self->pixel_shift) + self->pixel_shift,
                     mw_nearest_whole(point.y - self->pixel_shift) + self->pixel_shift};
}
