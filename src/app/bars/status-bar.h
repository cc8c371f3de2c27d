/* The status bar: describes the current maze in plain words, or says that it is being analysed.
 * Properties: "document", "analysis", and "canvas", which gets the same text as its accessible
 * description. */
#pragma once

#include "worker.h"

#include <gtk/gtk.h>

#define MW_TYPE_STATUS_BAR (mw_status_bar_get_type())
G_DECLARE_FINAL_TYPE(MwStatusBar, mw_status_bar, MW, STATUS_BAR, GtkBox)

/* Shows the progress of this worker too, beside that of the document's. */
void mw_status_bar_watch(MwStatusBar *self, MwWorker *worker);
