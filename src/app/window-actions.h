/* The window's actions, all named "win.", and their keys. */
#pragma once

#include "canvas/canvas.h"
#include "files/file-controller.h"
#include "toasts.h"

#include <adwaita.h>

/* What the actions work on. */
typedef struct {
    GtkWidget *window;
    MwDocument *document;
    MwLiveAnalysis *analysis;
    MwCanvas *canvas;
    MwFileController *files;
    MwWorker *worker; /* for printing and copying; its owner is `toasts` */
    MwToastOverlay *toasts;
} MwWindowParts;

/* The parts must live as long as their window. */
void mw_window_add_actions(MwWindowParts *parts);

void mw_window_add_shortcuts(GtkWidgetClass *class);
