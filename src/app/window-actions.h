/* The window's actions, all named "win.", and their keys. */
#pragma once

#include "window.h"

void mw_window_add_actions(MwWindow *window);

/* The keys reach the window only after the widget with the focus, so a text entry keeps its own. */
void mw_window_add_shortcuts(GtkWidgetClass *class);
