#include "preview.h"

#include "preview-content.h"
#include "worker.h"

struct _MwPreview {
    GtkBox parent_instance;
    GtkPicture *picture;
    GtkLabel *problem, *summary, *position;
    GtkWidget *pager, *previous, *next;
    MwWorker *worker;
    MwPreviewContent *content;
    guint page;
    gboolean failed;
};

G_DEFINE_FINAL_TYPE(MwPreview, mw_preview, GTK_TYPE_BOX)

static guint settled_signal;

typedef struct {
    MwDesign *design;
    MwExportOptions options;

    MwPreviewContent *content;
    guint page;
    int pixels;
    cairo_surface_t *surface;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->design, mw_design_free);

    g_clear_pointer(&job->content, mw_preview_content_unref);
    g_clear_pointer(&job->surface, cairo_surface_destroy);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    if (!job->content)
        job->content = mw_preview_content_of_export(job->design, job->options, progress, error);
    if (!job->content)
        return FALSE;
    job->page = MIN(job->page, job->content->pages.count - 1);
    job->surface = mw_preview_draw_page(&job->content->pages, job->page, job->pixels, progress);
    return TRUE;
}

static void show_pager(MwPreview *self, guint count)
{
    g_autofree char *position = g_strdup_printf(_("Page %u of %u"), self->page + 1, count);
    gtk_label_set_text(self->position, position);
    gtk_widget_set_visible(self->pager, count > 1);
    gtk_widget_set_sensitive(self->previous, self->page > 0);
    gtk_widget_set_sensitive(self->next, self->page + 1 < count);
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwPreview *self = owner;
    Job *job = data;
    g_autoptr(GdkTexture) texture = error ? NULL : mw_texture_from_surface(job->surface);
    g_clear_pointer(&self->content, mw_preview_content_unref);
    self->content = g_steal_pointer(&job->content);
    self->page = job->page;
    self->failed = error != NULL;
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(texture));
    gtk_widget_remove_css_class(GTK_WIDGET(self->picture), "outdated");
    gtk_label_set_text(self->problem, error ? error->message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->problem), error != NULL);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->picture)), error == NULL);
    gtk_label_set_text(self->summary, error ? "" : self->content->summary);
    show_pager(self, error ? 0 : self->content->pages.count);
    g_signal_emit(self, settled_signal, 0);
}

static void start(MwPreview *self, Job wanted)
{
    static const MwWork work = {run_job, finish_job, job_free};
    wanted.pixels = (gtk_widget_get_vexpand(GTK_WIDGET(self)) ? 900 : 440) *
                    gtk_widget_get_scale_factor(GTK_WIDGET(self));
    if (!wanted.content) {
        g_clear_pointer(&self->content, mw_preview_content_unref);
        gtk_widget_add_css_class(GTK_WIDGET(self->picture), "outdated");
        wanted.page = self->page;
    }
    mw_worker_start(self->worker, &work, g_memdup2(&wanted, sizeof wanted), NULL);
}

void mw_preview_show_export(MwPreview *self, const MwDesign *design, MwExportOptions options)
{
    start(self, (Job){.design = mw_design_copy(design), .options = options});
}

gboolean mw_preview_has_failed(MwPreview *self)
{
    return self->failed;
}

static void on_turn(MwPreview *self, GtkWidget *button)
{
    if (!self->content)
        return;
    self->page = button == self->next ? MIN(self->page + 1, self->content->pages.count - 1)
                                      : MAX(self->page, 1) - 1;
    start(self, (Job){.content = g_atomic_rc_box_acquire(self->content), .page = self->page});
}

static void dispose(GObject *object)
{
    MwPreview *self = MW_PREVIEW(object);
    g_clear_pointer(&self->worker, mw_worker_release);
    g_clear_pointer(&self->content, mw_preview_content_unref);
    G_OBJECT_CLASS(mw_preview_parent_class)->dispose(object);
}

static void mw_preview_class_init(MwPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    settled_signal = g_signal_new("settled", MW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/preview.ui");
    gtk_widget_class_bind_template_child(widget_class, MwPreview, picture);
    gtk_widget_class_bind_template_child(widget_class, MwPreview, problem);
    gtk_widget_class_bind_template_child(widget_class, MwPreview, summary);
    gtk_widget_class_bind_template_child(widget_class, MwPreview, position);
    gtk_widget_class_bind_template_child(widget_class, MwPreview, pager);
    gtk_widget_class_bind_template_child(widget_class, MwPreview, previous);
    gtk_widget_class_bind_template_child(widget_class, MwPreview, next);
    gtk_widget_class_bind_template_callback(widget_class, on_turn);
}

static void mw_preview_init(MwPreview *self)
{
    self->worker = mw_worker_new(self);
    gtk_widget_init_template(GTK_WIDGET(self));
}
