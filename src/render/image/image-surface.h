/* An image in memory: a Cairo surface, which may have a name. */
#pragma once

#include "errors.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* Sets the name, which may be NULL, and takes ownership of it. Images with the same name must have
 * the same pixels, which lets a PDF store them once. */
void mw_image_take_name(cairo_surface_t *surface, char *name);
const char *mw_image_name(cairo_surface_t *surface);

/* Writes the red, green and blue of a Cairo pixel, no longer premultiplied by its opacity. Returns
 * the address after those three bytes. */
static inline guint8 *mw_pixel_unpack(guint32 pixel, guint8 *to)
{
    const guint32 alpha = pixel >> 24;
    for (int shift = 16; shift >= 0; shift -= 8) {
        const guint32 value = pixel >> shift & 255;
        *to++ = (guint8)(alpha == 255 || alpha == 0 ? value : (value * 255 + alpha / 2) / alpha);
    }
    return to;
}
