/* The settings of the document: the few that matter for its start, and all of them in folds.
 * Property: "document". */
#pragma once

#include "document/document.h"
#include "templates.h"

#include <gtk/gtk.h>

#define MW_TYPE_SIDEBAR (mw_sidebar_get_type())
G_DECLARE_FINAL_TYPE(MwSidebar, mw_sidebar, MW, SIDEBAR, GtkBox)

void mw_sidebar_show_template(MwSidebar *self, MwTemplateKind kind);
/* Moves the focus into its first setting, if that is typed. */
void mw_sidebar_focus_text(MwSidebar *self);
