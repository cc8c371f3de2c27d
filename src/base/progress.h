/* How long work says how far it is, and learns that it should stop. NULL does neither. */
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

/* For each step of a loop whose length is not worth showing. It looks once a stride whether the
 * work should stop. */
static inline gboolean mw_progress_step(const MwProgress *progress, guint64 step, GError **error)
{
    return G_LIKELY(step % MW_PROGRESS_STRIDE) || mw_progress_report(progress, 0, 0, error);
}

/* For the parts of a larger job: it can be cancelled, and reports nothing. */
MwProgress mw_progress_quiet(const MwProgress *progress);
