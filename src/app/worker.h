/* Runs one long job at a time off the main thread, with progress and cancellation. Starting a job
 * cancels the previous one, whose result is then never delivered. */
#pragma once

#include "progress.h"

#define MW_TYPE_WORKER (mw_worker_get_type())
G_DECLARE_FINAL_TYPE(MwWorker, mw_worker, MW, WORKER, GObject)

typedef struct {
    /* Runs on another thread, and stores its results in the job. */
    gboolean (*run)(gpointer job, const MwProgress *progress, GError **error);
    /* On the main thread, unless cancelled; `error` is NULL on success. */
    void (*finish)(gpointer owner, gpointer job, const GError *error);
    GDestroyNotify free;
} MwWork;

/* The owner must call mw_worker_release() before it is destroyed. The worker has the property
 * "busy", and emits "given-up" when the user cancels. */
MwWorker *mw_worker_new(gpointer owner);
void mw_worker_release(MwWorker *self);

/* Starts the job, and takes ownership of it. `label` is a static text for the progress bar. */
void mw_worker_start(MwWorker *self, const MwWork *work, gpointer job, const char *label);
void mw_worker_cancel(MwWorker *self);
/* Cancels the job at the user's request, and emits "given-up". */
void mw_worker_give_up(MwWorker *self);

gboolean mw_worker_is_busy(MwWorker *self);
const char *mw_worker_get_label(MwWorker *self);
double mw_worker_get_fraction(MwWorker *self);
