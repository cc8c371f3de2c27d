/* Runs numbered pieces of work on all cores, and delivers their results in order. */
#pragma once

#include "progress.h"

typedef struct {
    guint count;
    guint threads; /* 0 for one thread on each core */
    /* On any thread. Returns NULL on failure. */
    gpointer (*produce)(guint index, gpointer data, const MwProgress *progress, GError **error);
    /* On the calling thread, by rising index. The result is freed afterwards. */
    gboolean (*consume)(guint index, gpointer result, gpointer data, GError **error);
    GDestroyNotify free_result;
    gpointer data;
    guint most_threads; /* a cap on the threads, for very large results; 0 for none */
} MwParallel;

/* Stops at the first failure by index, so that the outcome does not depend on the threads. */
gboolean mw_parallel_run(MwParallel work, const MwProgress *progress, GError **error);
