/* Does numbered pieces of work on every core, and hands the results over in order. */
#pragma once

#include "progress.h"

typedef struct {
    guint count;
    guint threads; /* 0 for one a core */
    /* On any thread. Returns NULL on failure. */
    gpointer (*produce)(guint index, gpointer data, const MwProgress *progress, GError **error);
    /* On the calling thread, by rising index. The result is freed afterwards. */
    gboolean (*consume)(guint index, gpointer result, gpointer data, GError **error);
    GDestroyNotify free_result;
    gpointer data;
    guint most_threads; /* 0 for any number; for results so large that only a few may be held */
} MwParallel;

/* Stops at the first failure by index, so that the outcome does not depend on the threads. */
gboolean mw_parallel_run(MwParallel work, const MwProgress *progress, GError **error);
