#include "cancellable-call.h"

#define POLL_MICROSECONDS 20000

typedef struct {
    void (*func)(gpointer data);
    gpointer data;
    GDestroyNotify free_data; /* NULL once the caller has taken the data back */
    GAsyncQueue *done;
} Call;

static void clear_call(gpointer data)
{
    Call *call = data;
    if (call->free_data)
        call->free_data(call->data);
    g_async_queue_unref(call->done);
}

static gpointer run(gpointer data)
{
    Call *call = data;
    call->func(call->data);
    g_async_queue_push(call->done, call);
    g_atomic_rc_box_release_full(call, clear_call);
    return NULL;
}

gboolean mw_call_cancellably(void (*func)(gpointer data), gpointer data, GDestroyNotify free_data,
                             const MwProgress *progress, GError **error)
{
    if (!mw_progress_report(progress, 0, 0, error)) {
        free_data(data);
        return FALSE;
    }
    Call *call = g_atomic_rc_box_new(Call);
    *call = (Call){func, data, free_data, g_async_queue_new()};
    GThread *thread = g_thread_try_new("call", run, g_atomic_rc_box_acquire(call), NULL);
    if (thread)
        g_thread_unref(thread);
    else
        run(call);
    gboolean done = FALSE;
    while (!done && mw_progress_report(progress, 0, 0, error))
        done = g_async_queue_timeout_pop(call->done, POLL_MICROSECONDS) != NULL;
    if (done)
        call->free_data = NULL;
    g_atomic_rc_box_release_full(call, clear_call);
    return done;
}
