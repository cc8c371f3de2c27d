/* Says in plain words what the maze is as it stands, or that this is being measured. */
#pragma once

#include "window.h"

#define MW_TYPE_STATUS_BAR (mw_status_bar_get_type())
G_DECLARE_FINAL_TYPE(MwStatusBar, mw_status_bar, MW, STATUS_BAR, GtkBox)

/* Call this once. */
void mw_status_bar_attach(MwStatusBar *self, MwWindow *window);
