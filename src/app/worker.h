/* Runs one piece of long work at a time off the main thread, with progress and cancel. Starting
 * another cancels the last, whose result is then never delivered. */
#pragma once

#include "progress.h"

#define MW_TYPE_WORKER (mw_worker_get_type())
G_DECLARE_FINAL_TYPE(MwWorker, mw_worker, MW, WORKER, GObject)

typedef struct {
    /* On another thread. It leaves its results in the job. */
    gboolean (*run)(gpointer job, const MwProgress *progress, GError **error);
    /* On the main thread, unless cancelled; `error` is NULL on success. */
    void (*finish)(gpointer owner, gpointer job, const GError *error);
    GDestroyNotify free;
} MwWork;

/* The owner must release the worker with mw_worker_release() before it goes. The worker has the
 * property "busy", and the signal "given-up" for when the user cancels. */
MwWorker *mw_worker_new(gpointer owner);
void mw_worker_release(MwWorker *self);

/* Takes the job over. `label` is static, and tells the user what is going on. */
void mw_worker_start(MwWorker *self, const MwWork *work, gpointer job, const char *label);
void mw_worker_cancel(MwWorker *self);
/* Cancels on the user's behalf. */
void mw_worker_give_up(MwWorker *self);

gboolean mw_worker_is_busy(MwWorker *self);
const char *mw_worker_get_label(MwWorker *self);
double mw_worker_get_fraction(MwWorker *self);
