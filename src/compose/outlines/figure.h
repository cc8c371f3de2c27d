/* Finds the figure in an image, as opposed to its background. A frame round it is removed, and a
 * line drawing is filled in, even if its lines do not quite meet. */
#pragma once

#include "image/gray-image.h"
#include "mesh/mesh.h"

/* Returns a grey image whose values are above MW_FIGURE_EDGE inside the figure. `remarks` tells
 * what was changed. `threshold` is a percentage. */
MwGray mw_find_figure(cairo_surface_t *image, guint threshold, gboolean invert,
                      MwFigureRemarks *remarks);
/* The same for an emoji, which has neither a frame nor gaps. */
MwGray mw_find_emoji_figure(cairo_surface_t *image);

/* Returns a sentence for the user, or NULL if the image was taken as it is. */
const char *mw_describe_figure(MwFigureRemarks remarks);
