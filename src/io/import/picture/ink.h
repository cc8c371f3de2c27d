/* A picture as the strength of its walls' ink, a byte a pixel, with uneven light taken out. */
#pragma once

#include "geometry.h"
#include "progress.h"

#include <cairo.h>

typedef struct {
    gboolean light;   /* the walls are lighter than the floor */
    gboolean colored; /* they may have a colour; if not, whatever has one is floor */
    gboolean closed;  /* hairlines across the walls are filled in */
} MwInkKind;

typedef struct {
    int width, height;
    guint8 *values;
    guint8 threshold; /* a pixel above it is ink */
} MwInkPlane;

/* The picture is an ARGB32 surface. */
gboolean mw_ink_plane_init(MwInkPlane *ink, cairo_surface_t *picture, MwInkKind kind,
                           const MwProgress *progress, GError **error);
void mw_ink_plane_clear(MwInkPlane *ink);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwInkPlane, mw_ink_plane_clear)

static inline guint8 *mw_ink_row(const MwInkPlane *ink, int y)
{
    return ink->values + (gsize)y * (gsize)ink->width;
}

/* Interpolates between the middles of the pixels. The edge pixels go on outward. */
guint8 mw_ink_at(const MwInkPlane *ink, MwPoint point);

/* A point outside the picture has the nearest pixel. */
static inline guint32 mw_picture_pixel(cairo_surface_t *picture, MwPoint point)
{
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(picture);
    const int width = cairo_image_surface_get_width(picture);
    const gsize row = (gsize)fmin(fmax(point.y, 0), cairo_image_surface_get_height(picture) - 1);
    return pixels[row * (gsize)width + (gsize)fmin(fmax(point.x, 0), width - 1)];
}
