/* The bar above the canvas: what to show, how to use the tool in hand, and its options.
 * Property: "canvas". */
#pragma once

#include <gtk/gtk.h>

#define MW_TYPE_TOOL_BAR (mw_tool_bar_get_type())
G_DECLARE_FINAL_TYPE(MwToolBar, mw_tool_bar, MW, TOOL_BAR, GtkBox)
