/* A painter that flattens paths: it draws nothing, and passes each stroke to a callback as short
 * straight lines. */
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

/* Copies the transform, clip and error location of `model`. Texts and images are ignored. */
MwFlatPainter mw_flat_painter(const MwPainter *model, double longest_line, MwLineFunc take,
                              gpointer data);

/* Returns one that adds all strokes to a list of polylines. A closed one ends where it starts. */
MwFlatPainter mw_flat_recorder(const MwPainter *model, double longest_line, GPtrArray *polylines);
