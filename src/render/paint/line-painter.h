/* A Cairo painter that rasterises thin strokes itself, on a one-channel surface with coarse or no
 * antialiasing. Cairo takes several times as long for a million short walls. */
#pragma once

#include "cairo-painter.h"

typedef struct {
    MwCairoPainter cairo;
    void (*draw_with_cairo)(MwPainter *painter, const MwStep *steps, guint count);
} MwLinePainter;

/* Wraps a copy of the painter, so set that up completely first. */
MwLinePainter mw_line_painter(MwCairoPainter painter);
