/* A maze whose cells are too small to draw: an even tone in its outline, with the hints on it. The
 * cost is that of the pixels, however many cells they cover. */
#pragma once

#include "backdrop.h"

/* Fills an RGB24 image surface. */
void mw_overview_paint(const MwBackdrop *backdrop, cairo_surface_t *surface, MwTransform transform);

/* Marks the entry and the exit at a size that can be seen. */
void mw_overview_mark_ends(const MwBackdrop *backdrop, MwPainter *painter);
