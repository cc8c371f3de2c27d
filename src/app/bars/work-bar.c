#include "work-bar.h"

#define REFRESH_MS 150

struct _MwWorkBar {
    GtkBox parent_instance;
    GtkLabel *label;
    GtkProgressBar *progress;
    GPtrArray *workers;
    guint timer;
};

G_DEFINE_FINAL_TYPE(MwWorkBar, mw_work_bar, GTK_TYPE_BOX)

static MwWorker *busy_worker(const MwWorkBar *self)
{
    for (guint i = 0; i < self->workers->len; i++) {
        if (mw_worker_is_busy(self->workers->pdata[i]))
            return self->workers->pdata[i];
    }
    return NULL;
}

static gboolean refresh(gpointer data)
{
    MwWorkBar *self = data;
    MwWorker *worker = busy_worker(self);
    gtk_widget_set_visible(GTK_WIDGET(self), worker != NULL);
    if (!worker) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    gtk_label_set_text(self->label, mw_worker_get_label(worker));
    if (mw_worker_get_fraction(worker) > 0)
        gtk_progress_bar_set_fraction(self->progress, mw_worker_get_fraction(worker));
    else
        gtk_progress_bar_pulse(self->progress);
    return G_SOURCE_CONTINUE;
}

static void on_busy(MwWorkBar *self)
{
    if (!busy_worker(self)) {
        g_clear_handle_id(&self->timer, g_source_remove);
        refresh(self);
    } else if (!self->timer) {
        self->timer = g_timeout_add(REFRESH_MS, refresh, self);
    }
}

static void on_stop(MwWorkBar *self)
{
    if (busy_worker(self))
        mw_worker_give_up(busy_worker(self));
}

void mw_work_bar_watch(MwWorkBar *self, MwWorker *worker)
{
    g_ptr_array_add(self->workers, g_object_ref(worker));
    g_signal_connect_object(worker, "notify::busy", G_CALLBACK(on_busy), self, G_CONNECT_SWAPPED);
}

static void dispose(GObject *object)
{
    MwWorkBar *self = MW_WORK_BAR(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->workers, g_ptr_array_unref);
    G_OBJECT_CLASS(mw_work_bar_parent_class)->dispose(object);
}

static void mw_work_bar_class_init(MwWorkBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/work-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, MwWorkBar, label);
    gtk_widget_class_bind_template_child(widget_class, MwWorkBar, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_stop);
}

static void mw_work_bar_init(MwWorkBar *self)
{
    self->workers = g_ptr_array_new_with_free_func(g_object_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
}
