/* The sidebar of the editor: the few settings that matter for the document's template, and below
 * them all settings in expanders. Property: "document". */
#pragma once

#include "document/document.h"
#include "templates.h"

#include <gtk/gtk.h>

#define MW_TYPE_SIDEBAR (mw_sidebar_get_type())
G_DECLARE_FINAL_TYPE(MwSidebar, mw_sidebar, MW, SIDEBAR, GtkBox)

void mw_sidebar_show_template(MwSidebar *self, MwTemplateKind kind);
/* Focuses the template's main text entry, if it has one. */
void mw_sidebar_focus_text(MwSidebar *self);
