/* Walls whose width follows the tones of a photograph. They are drawn in a few steps of width, each
 * with its own pen, so that they stay plain strokes. */
#pragma once

#include "image/photo-tones.h"
#include "paint/flat-painter.h"
#include "paint/path-builder.h"

#define MW_TONE_STEPS 24U

typedef struct {
    MwFlatPainter input; /* stroke the walls on this */
    MwPainter *output;
    const MwTones *tones;
    MwPath paths[MW_TONE_STEPS];
} MwTonedWalls;

/* The width of `pen` is that of the darkest walls. The struct must not be moved until the end. */
void mw_toned_walls_begin(MwTonedWalls *walls, MwPainter *output, const MwTones *tones, MwPen pen,
                          double thinnest, gboolean cells_follow_tone);
void mw_toned_walls_end(MwTonedWalls *walls);
