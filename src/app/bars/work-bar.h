/* Shows the progress of whichever of its workers is busy, with a button to stop it. Work that is
 * over in a moment never shows. */
#pragma once

#include "worker.h"

#include <gtk/gtk.h>

#define MW_TYPE_WORK_BAR (mw_work_bar_get_type())
G_DECLARE_FINAL_TYPE(MwWorkBar, mw_work_bar, MW, WORK_BAR, GtkBox)

void mw_work_bar_watch(MwWorkBar *self, MwWorker *worker);
