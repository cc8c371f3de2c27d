/* The built-in shapes as Cairo paths. */
#pragma once

#include "geometry/geometry.h"
#include "image.h"

/* Adds the parts of the shape, which may overlap, or else its holes. With `fine`, those are
 * the ones of a true outline. */
void mw_shape_trace(cairo_t *cr, guint shape, gboolean holes, gboolean fine);
MwRect mw_shape_bounds(guint shape);
/* Fills it with the context's source, and clears its holes. */
void mw_shape_paint(cairo_t *cr, guint shape, gboolean fine);
