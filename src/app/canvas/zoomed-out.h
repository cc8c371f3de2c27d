/* A maze whose cells are too small to draw: an even tone in its outline, with the hints on it. The
 * cost is that of the pixels, however many cells they cover. */
#pragma once

#include "editor-scene.h"

/* Below this many pixels a cell, walls are no longer drawn one by one. */
#define MW_SMALLEST_DRAWN_CELL 2.0

/* Paints all of an RGB24 image surface. */
void mw_zoomed_out_paint(const MwEditorScene *view, cairo_t *cr, MwTransform transform);
