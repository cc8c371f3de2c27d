/* A picture under the canvas, to trace or to check a reading against. It is no part of the design,
 * so it is never saved or exported. */
#pragma once

#include "import/picture/picture.h"
#include "paint/painter.h"

typedef struct MwUnderlay MwUnderlay;

/* Corrects the perspective of the part of the picture that was read as a maze, and rings the places
 * where the reader was unsure. */
MwUnderlay *mw_underlay_new(cairo_surface_t *picture, const MwPictureReading *reading);
MwUnderlay *mw_underlay_ref(MwUnderlay *underlay);
void mw_underlay_unref(MwUnderlay *underlay);

/* Paints the picture so that it only darkens the canvas, with the maze in it aligned to `grid`. */
void mw_underlay_paint(const MwUnderlay *underlay, cairo_t *cr, MwRect grid);

/* More rings than this would only hide the picture. */
#define MW_MOST_DOUBT_MARKS 500U

/* The ring that marks a doubtful place. */
void mw_mark_doubt(cairo_t *cr, MwPoint place, double radius);
