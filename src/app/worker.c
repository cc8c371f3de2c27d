#include "worker.h"

#define FRACTION_STEPS 1000

typedef struct {
    const MwWork *work;
    gpointer job;
    const char *label;
    GCancellable *cancellable;
    GApplication *application;
    gint fraction;
} Run;

struct _MwWorker {
    GObject parent_instance;
    gpointer owner;
    Run *run;
};

G_DEFINE_FINAL_TYPE(MwWorker, mw_worker, G_TYPE_OBJECT)

static GParamSpec *busy_property;
static guint given_up_signal;

static void set_run(MwWorker *self, Run *run)
{
    self->run = run;
    g_object_notify_by_pspec(G_OBJECT(self), busy_property);
}

static void report(double fraction, gpointer data)
{
    Run *run = data;
    g_atomic_int_set(&run->fraction, (gint)(fraction * FRACTION_STEPS));
}

static void run_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                          GCancellable *cancellable)
{
    Run *run = data;
    const MwProgress progress = {.cancellable = cancellable, .report = report, .data = run};
    GError *error = NULL;
    if (mw_progress_report(&progress, 0, 0, &error) && run->work->run(run->job, &progress, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_done(GObject *source, GAsyncResult *result, gpointer data)
{
    MwWorker *self = MW_WORKER(source);
    Run *run = data;
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    if (self->run == run) {
        self->run = NULL;
        run->work->finish(self->owner, run->job, error);
        g_object_notify_by_pspec(source, busy_property);
    }
    run->work->free(run->job);
    g_object_unref(run->cancellable);
    g_clear_pointer(&run->application, g_application_release);
    g_free(run);
}

void mw_worker_start(MwWorker *self, const MwWork *work, gpointer job, const char *label)
{
    if (self->run)
        g_cancellable_cancel(self->run->cancellable);
    Run *run = g_new(Run, 1);
    *run = (Run){work, job, label, g_cancellable_new(), g_application_get_default(), 0};
    /* Keep the application alive, so that even cancelled work can remove its unfinished file. */
    if (run->application)
        g_application_hold(run->application);
    g_autoptr(GTask) task = g_task_new(self, run->cancellable, on_done, run);
    g_task_set_task_data(task, run, NULL);
    set_run(self, run);
    g_task_run_in_thread(task, run_in_thread);
}

void mw_worker_cancel(MwWorker *self)
{
    if (!self->run)
        return;
    g_cancellable_cancel(self->run->cancellable);
    set_run(self, NULL);
}

void mw_worker_give_up(MwWorker *self)
{
    if (!self->run)
        return;
    mw_worker_cancel(self);
    g_signal_emit(self, given_up_signal, 0);
}

gboolean mw_worker_is_busy(MwWorker *self)
{
    return self->run != NULL;
}

const char *mw_worker_get_label(MwWorker *self)
{
    return self->run ? self->run->label : NULL;
}

double mw_worker_get_fraction(MwWorker *self)
{
    return self->run ? (double)g_atomic_int_get(&self->run->fraction) / FRACTION_STEPS : 0;
}

MwWorker *mw_worker_new(gpointer owner)
{
    MwWorker *self = g_object_new(MW_TYPE_WORKER, NULL);
    self->owner = owner;
    return self;
}

void mw_worker_release(MwWorker *self)
{
    if (self->run)
        g_cancellable_cancel(self->run->cancellable);
    self->run = NULL;
    g_object_unref(self);
}

static void get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    g_value_set_boolean(value, mw_worker_is_busy(MW_WORKER(object)));
}

static void mw_worker_class_init(MwWorkerClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    busy_property =
        g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(G_OBJECT_CLASS(class), 1, busy_property);
    given_up_signal = g_signal_new("given-up", MW_TYPE_WORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void mw_worker_init(MwWorker *self G_GNUC_UNUSED)
{
}
