/* One document with its canvas, sidebar and bars. */
#pragma once

#include "canvas/canvas.h"
#include "filing.h"

#include <adwaita.h>

#define MW_TYPE_WINDOW (mw_window_get_type())
G_DECLARE_FINAL_TYPE(MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

MwWindow *mw_window_new(GtkApplication *application);

MwDocument *mw_window_get_document(MwWindow *self);
MwGauge *mw_window_get_gauge(MwWindow *self);
MwCanvas *mw_window_get_canvas(MwWindow *self);
MwFiling *mw_window_get_filing(MwWindow *self);
/* For printing and copying. */
MwWorker *mw_window_get_worker(MwWindow *self);

/* Plain text, not markup. */
void mw_window_toast(MwWindow *self, const char *text);
/* `second_path` may be NULL. */
void mw_window_toast_written(MwWindow *self, const char *path, const char *second_path);

/* Whether the maze is known to have endpoints with no way between them. */
gboolean mw_window_is_unsolvable(MwWindow *self);

/* A name for a file of this maze, without an extension. May be NULL. */
char *mw_window_suggest_name(MwWindow *self);
