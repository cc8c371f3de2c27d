#include "parallel.h"

/* How many results a thread may be ahead of the consumer, which bounds the memory. */
#define AHEAD 4U

typedef struct {
    gboolean done;
    gpointer result;
    GError *error;
} Slot;

typedef struct {
    MwParallel work;
    MwProgress progress;
    GMutex mutex;
    GCond changed;
    guint next, consumed;
    Slot *slots;
    guint slot_count;
} Run;

/* The default number of threads for a nested run, which is started from within a piece of work. 0
 * means one on each core. */
static _Thread_local guint threads_left;

static void produce(Run *run)
{
    const guint index = run->next++;
    Slot slot = {.done = TRUE};
    g_mutex_unlock(&run->mutex);
    const guint outer = threads_left;
    threads_left = run->work.count > 1 ? 1 : run->work.threads;
    slot.result = run->work.produce(index, run->work.data, &run->progress, &slot.error);
    threads_left = outer;
    g_mutex_lock(&run->mutex);
    run->slots[index % run->slot_count] = slot;
    g_cond_broadcast(&run->changed);
}

static void produce_or_wait(Run *run)
{
    if (run->next < run->work.count && run->next < run->consumed + run->slot_count)
        produce(run);
    else
        g_cond_wait(&run->changed, &run->mutex);
}

static gpointer help(gpointer data)
{
    Run *run = data;
    g_mutex_lock(&run->mutex);
    while (run->next < run->work.count)
        produce_or_wait(run);
    g_mutex_unlock(&run->mutex);
    return NULL;
}

static Slot take_next(Run *run)
{
    g_mutex_lock(&run->mutex);
    Slot *place = &run->slots[run->consumed % run->slot_count];
    while (!place->done)
        produce_or_wait(run);
    const Slot slot = *place;
    *place = (Slot){0};
    run->consumed++;
    g_cond_broadcast(&run->changed);
    g_mutex_unlock(&run->mutex);
    return slot;
}

static gboolean consume_all(Run *run, const MwProgress *progress, GError **error)
{
    for (guint index = 0; index < run->work.count; index++) {
        if (!mw_progress_report(progress, index, run->work.count, error))
            return FALSE;
        const Slot slot = take_next(run);
        if (!slot.result) {
            g_propagate_error(error, slot.error);
            return FALSE;
        }
        const gboolean consumed = run->work.consume(index, slot.result, run->work.data, error);
        run->work.free_result(slot.result);
        if (!consumed)
            return FALSE;
    }
    return TRUE;
}

static void finish(Run *run, GPtrArray *helpers)
{
    g_mutex_lock(&run->mutex);
    run->next = run->work.count;
    g_cond_broadcast(&run->changed);
    g_mutex_unlock(&run->mutex);
    for (guint i = 0; i < helpers->len; i++)
        g_thread_join(helpers->pdata[i]);
    for (guint i = 0; i < run->slot_count; i++) {
        g_clear_pointer(&run->slots[i].result, run->work.free_result);
        g_clear_error(&run->slots[i].error);
    }
    g_cond_clear(&run->changed);
    g_mutex_clear(&run->mutex);
}

gboolean mw_parallel_run(MwParallel work, const MwProgress *progress, GError **error)
{
    if (work.threads == 0)
        work.threads = threads_left ? threads_left : g_get_num_processors();
    const guint threads =
        CLAMP(MIN(work.threads, work.count), 1, work.most_threads ? work.most_threads : G_MAXUINT);
    g_autofree Slot *slots = g_new0(Slot, (gsize)threads * AHEAD);
    /* A single piece runs on this thread, and may report its own progress. */
    Run run = {.work = work,
               .progress = work.count == 1 && progress ? *progress : mw_progress_quiet(progress),
               .slots = slots,
               .slot_count = threads * AHEAD};
    g_mutex_init(&run.mutex);
    g_cond_init(&run.changed);
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    for (guint i = 1; i < threads; i++) {
        GThread *helper = g_thread_try_new("helper", help, &run, NULL);
        if (helper)
            g_ptr_array_add(helpers, helper);
    }
    const gboolean done = consume_all(&run, progress, error);
    finish(&run, helpers);
    return done;
}
