/* Shows the progress of whichever watched worker is busy, with a button to cancel. It stays hidden
 * for work that ends quickly. */
#pragma once

#include "worker.h"

#include <gtk/gtk.h>

#define MW_TYPE_WORK_BAR (mw_work_bar_get_type())
G_DECLARE_FINAL_TYPE(MwWorkBar, mw_work_bar, MW, WORK_BAR, GtkBox)

void mw_work_bar_watch(MwWorkBar *self, MwWorker *worker);
