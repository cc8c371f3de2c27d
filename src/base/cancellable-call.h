/* Makes a long library call that cannot be stopped look as if it could. */
#pragma once

#include "progress.h"

/* Calls `func` on a thread of its own, and waits for it. If the work is cancelled first, this fails
 * at once, and that thread frees the data when the call returns. On success the caller frees it. */
gboolean mw_call_abandonably(void (*func)(gpointer data), gpointer data, GDestroyNotify free_data,
                             const MwProgress *progress, GError **error);
