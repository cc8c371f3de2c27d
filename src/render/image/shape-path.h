/* The built-in shapes as Cairo paths. */
#pragma once

#include "geometry/geometry.h"
#include "image.h"

/* Adds the shape's parts, which may overlap, to the path; with `holes`, adds its holes instead.
 * `fine` selects the more detailed holes that a smooth outline can show. */
void mw_shape_trace(cairo_t *cr, guint shape, gboolean holes, gboolean fine);
MwRect mw_shape_bounds(guint shape);
/* Fills it with the context's source, and clears its holes. */
void mw_shape_paint(cairo_t *cr, guint shape);
