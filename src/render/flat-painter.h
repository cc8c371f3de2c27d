/* A painter that draws nothing, and hands over every stroke as short straight lines. */
#pragma once

#include "painter.h"

typedef void (*MwLineFunc)(MwPoint from, MwPoint to, gpointer data);

typedef struct {
    MwPainter painter;
    double longest_line;
    MwLineFunc take;
    gpointer data;
} MwFlatPainter;

/* It has the area and the error of `model`. */
MwFlatPainter mw_flat_painter(const MwPainter *model, double longest_line, MwLineFunc take,
                              gpointer data);
