/* The tools, and a line that says how to use the one in hand, with its own buttons.
 * Property: "canvas". */
#pragma once

#include <gtk/gtk.h>

#define MW_TYPE_TOOL_BAR (mw_tool_bar_get_type())
G_DECLARE_FINAL_TYPE(MwToolBar, mw_tool_bar, MW, TOOL_BAR, GtkBox)
