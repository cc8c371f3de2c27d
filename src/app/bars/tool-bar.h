/* The bar above the canvas: the view toggles, a hint for the active tool, and that tool's options.
 * Property: "canvas". */
#pragma once

#include <gtk/gtk.h>

#define MW_TYPE_TOOL_BAR (mw_tool_bar_get_type())
G_DECLARE_FINAL_TYPE(MwToolBar, mw_tool_bar, MW, TOOL_BAR, GtkBox)
