/* The options of the tool that places items: a text, a picture or a colour. Property: "canvas". */
#pragma once

#include <gtk/gtk.h>

#define MW_TYPE_ITEM_BAR (mw_item_bar_get_type())
G_DECLARE_FINAL_TYPE(MwItemBar, mw_item_bar, MW, ITEM_BAR, GtkBox)
