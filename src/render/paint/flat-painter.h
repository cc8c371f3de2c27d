/* A painter that draws nothing, and hands over every stroke as short straight lines. */
#pragma once

#include "painter.h"

typedef void (*MwLineFunc)(MwPoint from, MwPoint to, gpointer data);

typedef struct {
    MwPainter painter;
    double longest_line;
    MwLineFunc take;
    gpointer data;
    double tolerance; /* if set, no line strays farther from its curve */
} MwFlatPainter;

/* It has the area and the error of `model`, and passes over texts and images. */
MwFlatPainter mw_flat_painter(const MwPainter *model, double longest_line, MwLineFunc take,
                              gpointer data);

/* Returns one that adds all strokes to a list of polylines. A closed one ends where it starts. */
MwFlatPainter mw_flat_recorder(const MwPainter *model, double longest_line, GPtrArray *polylines);
