/* The editor window of one maze: its document, canvas, sidebar and bars. */
#pragma once

#include <adwaita.h>

#include "templates.h"
#include "window-actions.h"

#define MW_TYPE_WINDOW (mw_window_get_type())
G_DECLARE_FINAL_TYPE(MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

MwWindow *mw_window_new(GtkApplication *application);

const MwWindowParts *mw_window_get_parts(MwWindow *self);

/* Replaces the document by a new one from a template, and shows that template's settings in the
 * sidebar. */
void mw_window_begin(MwWindow *self, MwTemplateKind kind);
