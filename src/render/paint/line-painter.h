/* A Cairo painter that sets the pixels of thin strokes itself, where a surface has one channel and
 * need not be finely smoothed. Cairo takes several times as long over a million short walls. */
#pragma once

#include "cairo-painter.h"

typedef struct {
    MwCairoPainter cairo;
    void (*draw_with_cairo)(MwPainter *painter, const MwStep *steps, guint count);
} MwLinePainter;

/* The painter must have all its settings. */
MwLinePainter mw_line_painter(MwCairoPainter painter);
