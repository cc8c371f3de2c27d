/* Decides what the figure of an image is: without a frame round it, and with the inside of a line
 * drawing, even one whose lines do not quite meet. */
#pragma once

#include "image/gray-image.h"
#include "mesh/mesh.h"

/* Returns the figure, with MW_FIGURE_EDGE at its edge, and tells what was made of the image.
 * `threshold` is in per cent. */
MwGray mw_find_figure(cairo_surface_t *image, guint threshold, gboolean invert,
                      MwFigureRemarks *remarks);
/* The same for an emoji, which has neither a frame nor gaps. */
MwGray mw_find_emoji_figure(cairo_surface_t *image);

/* Returns a sentence for the user, or NULL if the image was taken as it is. */
const char *mw_describe_figure(MwFigureRemarks remarks);
