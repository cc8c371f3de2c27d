#include "image-chooser.h"

#include "file-chooser.h"
#include "image/image.h"

#include <glib/gi18n.h>

typedef struct {
    char *path, *image;
    guint side;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    g_free(job->path);
    g_free(job->image);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress G_GNUC_UNUSED, GError **error)
{
    Job *job = data;
    job->image = mw_image_import(job->path, job->side, error);
    return job->image != NULL;
}

static void finish_job(gpointer owner, gpointer job, const GError *error)
{
    const MwImageChooser *chooser = owner;
    chooser->chosen(chooser->data, ((const Job *)job)->image, error);
}

static void on_path(gpointer data, const char *path)
{
    static const MwWork work = {run_job, finish_job, job_free};
    const MwImageChooser *chooser = data;
    Job *job = g_new(Job, 1);
    *job = (Job){g_strdup(path), NULL, chooser->side};
    mw_worker_start(chooser->worker, &work, job, _("Opening…"));
}

MwImageChooser *mw_image_chooser_new(GtkWidget *parent, MwImageFunc chosen, gpointer data)
{
    MwImageChooser *chooser = g_new(MwImageChooser, 1);
    *chooser = (MwImageChooser){parent, chosen, data, mw_worker_new(chooser)};
    return chooser;
}

void mw_image_chooser_free(MwImageChooser *chooser)
{
    mw_worker_release(chooser->worker);
    g_free(chooser);
}

void mw_image_chooser_run(MwImageChooser *chooser)
{
    mw_choose_to_open(chooser->parent, MW_OPEN_IMAGE, on_path, chooser);
}
