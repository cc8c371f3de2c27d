/* A picture under the canvas, to trace or to check a reading against. It is no part of the design,
 * so it is never saved or exported. */
#pragma once

#include "import/picture/picture.h"
#include "paint/painter.h"

typedef struct MwUnderlay MwUnderlay;

/* Straightens what the reading's quad holds, and marks its doubts. */
MwUnderlay *mw_underlay_new(cairo_surface_t *picture, const MwPictureReading *reading);
MwUnderlay *mw_underlay_ref(MwUnderlay *underlay);
void mw_underlay_unref(MwUnderlay *underlay);

/* Darkens what is drawn already, so that the reading's area lies on `grid`. */
void mw_underlay_paint(const MwUnderlay *underlay, cairo_t *cr, MwRect grid);

/* More rings than this would only hide the picture. */
#define MW_MOST_DOUBT_MARKS 500U

/* The ring that marks a doubtful place. */
void mw_mark_doubt(cairo_t *cr, MwPoint place, double radius);
