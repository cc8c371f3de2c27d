/* Progress reports and cancellation for long work. Any function that takes an MwProgress accepts
 * NULL. */
#pragma once

#include "errors.h"

#include <signal.h>

typedef struct {
    GCancellable *cancellable;
    const volatile sig_atomic_t *stop; /* also cancels, and may be set by a signal handler */
    /* Called on the working thread with a fraction of the current stage. May be NULL. */
    void (*report)(double fraction, gpointer data);
    gpointer data;
} MwProgress;

/* Hot loops report once in this many steps. */
#define MW_PROGRESS_STRIDE 0x10000U

/* FALSE, with G_IO_ERROR_CANCELLED, once the work should stop. */
gboolean mw_progress_report(const MwProgress *progress, guint64 done, guint64 total,
                            GError **error);

/* Call this at each step of a loop that shows no progress. It checks for cancellation once in
 * MW_PROGRESS_STRIDE steps. */
static inline gboolean mw_progress_step(const MwProgress *progress, guint64 step, GError **error)
{
    return G_LIKELY(step % MW_PROGRESS_STRIDE) || mw_progress_report(progress, 0, 0, error);
}

/* Returns a copy that can be cancelled but reports nothing, for the parts of a larger job. */
MwProgress mw_progress_quiet(const MwProgress *progress);
