/* What the window of a maze and that of a book have in common: the title, opening and saving, undo,
 * dropped files, and the question before closing. */
#pragma once

#include "files/file-controller.h"
#include "toasts.h"

/* Adds those features to the window, and returns its file controller. The child of `toasts` must be
 * the AdwFlap with the sidebar. */
MwFileController *mw_document_window_set_up(GtkWindow *window, MwSaveable *document,
                                            AdwWindowTitle *title, MwToastOverlay *toasts);
/* Call this when the window is disposed of. It clears `files`. */
void mw_document_window_tear_down(GtkWindow *window, MwFileController **files);

/* Adds the common shortcuts, and then `count` pairs of a trigger and an action. The focused widget
 * gets each key first, so a text entry keeps its own shortcuts. */
void mw_document_window_add_shortcuts(GtkWidgetClass *class, const char *const (*shortcuts)[2],
                                      guint count);

void mw_enable_action(gpointer window, const char *name, gboolean enabled);

/* Presents a large dialog, no wider than its parent allows. */
void mw_present_wide_dialog(GtkWindow *dialog, int height);
