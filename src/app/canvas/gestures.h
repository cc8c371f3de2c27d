/* Turns the pointer, the wheel and pinches into zooming, panning and the tools' gestures. */
#pragma once

#include "cell-cursor.h"

typedef struct {
    GtkWidget *widget;
    MwToolbox *toolbox;
    MwViewport *viewport;
    MwCellCursor cursor;
    MwPoint pointer; /* in the widget */
    MwPoint dragged; /* the offset of the current drag so far */
    gboolean pointer_known, panning;
    double pinched;
} MwGestures;

/* The gestures must live as long as the widget. */
void mw_gestures_init(MwGestures *gestures, GtkWidget *widget, MwToolbox *toolbox,
                      MwViewport *viewport);
/* Ends any drag made with the keyboard. Call it when the maze is replaced. */
void mw_gestures_reset(MwGestures *gestures);
void mw_gestures_draw(const MwGestures *gestures, MwCairoPainter *painter);
