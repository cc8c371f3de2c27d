#include "preview.h"

#include "preview-content.h"
#include "worker.h"

struct _MwPreview {
    GtkBox parent_instance;
    GtkPicture *picture;
    GtkLabel *problem, *summary;
    MwWorker *worker;
    gboolean failed;
};

G_DEFINE_FINAL_TYPE(MwPreview, mw_preview, GTK_TYPE_BOX)

static guint settled_signal;

typedef struct {
    MwDesign *design;
    MwExportOptions options;

    MwPreviewContent *content;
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
    job->content = mw_preview_content_of_export(job->design, job->options, progress, error);
    if (!job->content)
        return FALSE;

    job->surface = mw_preview_draw_page(&job->content->pages, 0, job->pixels, TRUE, progress);
    return TRUE;
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwPreview *self = owner;
    Job *job = data;
    g_autoptr(GdkTexture) texture = error ? NULL : mw_texture_from_surface(job->surface);

    self->failed = error != NULL;
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(texture));
    gtk_widget_remove_css_class(GTK_WIDGET(self->picture), "outdated");
    gtk_label_set_text(self->problem, error ? error->message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->problem), error != NULL);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->picture)), error == NULL);
    gtk_label_set_text(self->summary, error ? "" : job->content->summary);
    g_signal_emit(self, settled_signal, 0);
}

void mw_preview_show_export(MwPreview *self, const MwDesign *design, MwExportOptions options)
{
    static const MwWork work = {run_job, finish_job, job_free};
    const Job job = {.design = mw_design_copy(design),
                     .options = options,
                     .pixels = 900 * gtk_widget_get_scale_factor(GTK_WIDGET(self))};
    gtk_widget_add_css_class(GTK_WIDGET(self->picture), "outdated");
    mw_worker_start(self->worker, &work, g_memdup2(&job, sizeof job), NULL);
}

gboolean mw_preview_has_failed(MwPreview *self)
{
    return self->failed;
}

static void dispose(GObject *object)
{
    MwPreview *self = MW_PREVIEW(object);
    g_clear_pointer(&self->worker, mw_worker_release);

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
}

static void mw_preview_init(MwPreview *self)
{
    self->worker = mw_worker_new(self);
    gtk_widget_init_template(GTK_WIDGET(self));
}
