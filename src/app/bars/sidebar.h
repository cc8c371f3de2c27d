/* The settings of the document, on four tabs. A change takes effect at once.
 * Property: "document". */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define MW_TYPE_SIDEBAR (mw_sidebar_get_type())
G_DECLARE_FINAL_TYPE(MwSidebar, mw_sidebar, MW, SIDEBAR, GtkBox)
