/* The maze as the editor shows it: the scene that prints, with hints that never do. */
#pragma once

#include "analysis.h"
#include "scene.h"

/* Below this many pixels a cell, walls are no longer drawn one by one. */
#define MW_SMALLEST_DRAWN_CELL 2.0

#define MW_LOOP_COLOR ((MwColor){0xff, 0xe0, 0x8a, TRUE})
#define MW_CUT_OFF_COLOR ((MwColor){0xf9, 0xb8, 0xb2, TRUE})

typedef struct {
    MwScene scene;
    const guint8 *faults, *heat; /* shown if set */
    gboolean marks_loops;
    gboolean shows_grid; /* the cells outside the outline */
    MwCell conflict;
} MwBackdrop;

/* The colour of the sheet. */
MwColor mw_backdrop_paper(const MwBackdrop *backdrop);
/* The tint of a floor cell; not visible if it has none. */
MwColor mw_backdrop_tint(const MwBackdrop *backdrop, MwCell cell);

/* An MwTileFunc for an image surface, whose data is the backdrop. */
void mw_backdrop_paint(cairo_t *cr, MwTransform transform, gconstpointer data);
