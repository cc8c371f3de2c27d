/* Draws images and emoji so that they print well: at 300 dpi, and without transparency if need be.
 */
#pragma once

#include "text.h"
#include "units.h"

typedef struct {
    cairo_t *cr;
    MwColor flatten_onto; /* visible where nothing may be transparent */
    guint *images_shown;  /* counts those on the present page */
} MwPictureTarget;

/* It gets 300 dpi if it has the pixels, for which the box must be in points unless it is in pixels.
 */
void mw_show_image(MwPictureTarget target, cairo_surface_t *image, MwRect box);
/* Letters stay text, and emoji become images: Cairo 1.16 would put them into a PDF at 72 dpi.
 * `scale` is the points to a unit of the layout. */
void mw_show_text_with_emoji(MwPictureTarget target, PangoLayout *layout, double scale);
