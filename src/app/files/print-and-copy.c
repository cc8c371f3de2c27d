#include "print-and-copy.h"

#include "dialogs/message-dialogs.h"
#include "printing.h"
#include "toasts.h"

typedef struct {
    MwDesign *design;
    MwExportOptions options;
    MwExport *export;
    GBytes *bytes;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    mw_design_free(job->design);
    g_clear_pointer(&job->export, mw_export_free);
    g_clear_pointer(&job->bytes, g_bytes_unref);
    g_free(job);
}

static Job *job_new(const MwDesign *design, MwExportOptions options)
{
    Job *job = g_new(Job, 1);
    *job = (Job){mw_design_copy(design), options, NULL, NULL};
    return job;
}

static gboolean run_print(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    job->export = mw_print_prepare(job->design, job->options.solution, progress, error);
    return job->export != NULL;
}

static void finish_print(gpointer toasts, gpointer data, const GError *error)
{
    Job *job = data;
    if (error)
        mw_tell(toasts, _("Could Not Print"), error->message);
    else
        mw_print(GTK_WINDOW(gtk_widget_get_root(toasts)),
                 mw_print_operation_for_export(g_steal_pointer(&job->export)));
}

void mw_start_printing(MwWorker *worker, const MwDesign *design, gboolean answer)
{
    static const MwWork work = {run_print, finish_print, job_free};
    mw_worker_start(worker, &work, job_new(design, (MwExportOptions){.solution = answer}),
                    _("Preparing to print…"));
}

static gboolean run_copy(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    job->design->page.paper.choice = MW_PAPER_FIT;
    job->export = mw_export_prepare(job->design, job->options, progress, error);
    job->bytes = job->export ? mw_export_to_bytes(job->export, progress, error) : NULL;
    return job->bytes != NULL;
}

static void finish_copy(gpointer toasts, gpointer data, const GError *error)
{
    const Job *job = data;
    if (error) {
        mw_tell(toasts, _("Could Not Copy"), error->message);
        return;
    }
    const gboolean image = job->options.format == MW_FORMAT_PNG;
    /* The text is offered as bytes, since a string of hundreds of megabytes would be copied on this
     * thread. */
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes(
        image ? "image/png" : "text/plain;charset=utf-8", job->bytes);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(toasts), content);
    mw_toast(toasts, image ? _("Copied as an image") : _("Copied as text"));
}

void mw_start_copying(MwWorker *worker, const MwDesign *design, gboolean as_image)
{
    static const MwWork work = {run_copy, finish_copy, job_free};
    const MwFormat text = mw_format_holds(MW_FORMAT_BLOCKS, design->maze->grid->kind)
                              ? MW_FORMAT_BLOCKS
                              : MW_FORMAT_JSON;
    mw_worker_start(worker, &work,
                    job_new(design, (MwExportOptions){as_image ? MW_FORMAT_PNG : text, FALSE, 300}),
                    _("Copying…"));
}
