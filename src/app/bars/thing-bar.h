/* The choices of the tool that places things: a text, a picture or a colour. Property: "canvas". */
#pragma once

#include <gtk/gtk.h>

#define MW_TYPE_THING_BAR (mw_thing_bar_get_type())
G_DECLARE_FINAL_TYPE(MwThingBar, mw_thing_bar, MW, THING_BAR, GtkBox)
