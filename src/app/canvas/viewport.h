/* Which part of the maze is in view, and how large. It knows nothing of widgets. */
#pragma once

#include "paint/painter.h"

#define MW_LARGEST_ZOOM 400.0

typedef struct {
    MwTransform transform; /* from cell pitches to the widget */
    MwRect view;           /* the widget's own area */
    MwRect content;
    gboolean fitted; /* zoom to fit on every change, until the user zooms or pans */
} MwViewport;

void mw_viewport_fit(MwViewport *viewport);
void mw_viewport_set_size(MwViewport *viewport, double width, double height);
void mw_viewport_set_content(MwViewport *viewport, MwRect content);

/* What is under `anchor`, a point of the widget, stays there. */
void mw_viewport_zoom(MwViewport *viewport, double factor, MwPoint anchor);
/* Some of the content always stays in view. */
void mw_viewport_pan(MwViewport *viewport, MwPoint by);
/* Pans just enough to show a point of the maze. */
void mw_viewport_reveal(MwViewport *viewport, MwPoint point);
