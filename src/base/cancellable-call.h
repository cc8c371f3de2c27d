/* Lets the caller cancel its wait for a long library call that cannot itself be stopped. */
#pragma once

#include "progress.h"

/* Calls `func` on a new thread, and waits for it. If `progress` is cancelled first, this returns
 * FALSE at once, and the data is freed when the call ends. On success the caller must free the
 * data. */
gboolean mw_call_cancellably(void (*func)(gpointer data), gpointer data, GDestroyNotify free_data,
                             const MwProgress *progress, GError **error);
