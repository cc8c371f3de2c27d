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

/* Returns the image at 300 dpi for a longer side of this many points, if it has the pixels. If
 * `flatten_onto` is visible, the result is opaque, with that colour behind the image. */
cairo_surface_t *mw_image_for_print(cairo_surface_t *image, double points, MwColor flatten_onto);
/* Returns a run of emoji as such an image, and sets `box` to its place in the text's layout.
 * `scale` is in points per unit of the layout. Returns NULL if the run has no ink. */
cairo_surface_t *mw_emoji_for_print(const MwTextRun *run, double scale, MwColor color,
                                    MwColor flatten_onto, MwRect *box);

/* The box is in pixels on an image surface, and in points on any other. */
void mw_show_image(MwPictureTarget target, cairo_surface_t *image, MwRect box);
/* Draws letters as text and emoji as images, which Cairo 1.16 would put into a PDF at 72 dpi. */
void mw_show_text_with_emoji(MwPictureTarget target, const MwText *text, MwColor color,
                             double scale);
