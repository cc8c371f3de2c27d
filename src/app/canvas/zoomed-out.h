/* Draws a maze whose cells are too small to see, as a flat tone inside its outline with the
 * solution and other hints on top. The time depends on the number of pixels, not of cells. */
#pragma once

#include "editor-scene.h"

/* Below this many pixels a cell, walls are no longer drawn one by one. */
#define MW_SMALLEST_DRAWN_CELL 2.0

/* Paints all of an RGB24 image surface. */
void mw_zoomed_out_paint(const MwEditorScene *view, cairo_t *cr, MwTransform transform);
