#include "page-pictures.h"

#include "dialogs/preview-content.h"
#include "worker.h"

#define PAGES_A_JOB 6U

typedef struct {
    cairo_surface_t *surface;
    gboolean current;
} Picture;

struct MwPagePictures {
    GtkWidget *widget;
    MwWorker *worker;
    MwBookLayout *layout;
    MwBookPages pages;
    int pixels;
    GArray *pictures;
};

typedef struct {
    MwBookLayout *layout;
    MwBookPages pages;
    int pixels;
    guint count, numbers[PAGES_A_JOB];
    cairo_surface_t *surfaces[PAGES_A_JOB];
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    for (guint i = 0; i < job->count; i++)
        cairo_surface_destroy(job->surfaces[i]);
    mw_book_layout_unref(job->layout);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error G_GNUC_UNUSED)
{
    Job *job = data;
    for (guint i = 0; i < job->count && mw_progress_report(progress, i, job->count, NULL); i++)
        job->surfaces[i] =
            mw_preview_draw_page(&job->pages.pages, job->numbers[i], job->pixels, TRUE, progress);
    return TRUE;
}

static void clear_picture(gpointer data)
{
    Picture *picture = data;
    cairo_surface_destroy(picture->surface);
    *picture = (Picture){0};
}

static void finish_job(gpointer owner, gpointer data, const GError *error G_GNUC_UNUSED)
{
    const MwPagePictures *pictures = owner;
    Job *job = data;
    for (guint i = 0; i < job->count; i++) {
        Picture *picture = &g_array_index(pictures->pictures, Picture, job->numbers[i]);
        clear_picture(picture);
        *picture = (Picture){g_steal_pointer(&job->surfaces[i]), TRUE};
    }
    gtk_widget_queue_draw(pictures->widget);
}

MwPagePictures *mw_page_pictures_new(GtkWidget *widget)
{
    MwPagePictures *pictures = g_new(MwPagePictures, 1);
    *pictures = (MwPagePictures){widget, mw_worker_new(pictures),
                                 .pictures = g_array_new(FALSE, TRUE, sizeof(Picture))};
    g_array_set_clear_func(pictures->pictures, clear_picture);
    return pictures;
}

void mw_page_pictures_free(MwPagePictures *pictures)
{
    mw_worker_release(pictures->worker);
    g_clear_pointer(&pictures->layout, mw_book_layout_unref);
    g_array_unref(pictures->pictures);
    g_free(pictures);
}

void mw_page_pictures_set_pages(MwPagePictures *pictures, MwBookLayout *layout, MwBookPages pages,
                                int pixels)
{
    const gboolean alike = pages.pages.draw == pictures->pages.pages.draw;
    if (alike && layout == pictures->layout && pixels == pictures->pixels)
        return;
    mw_worker_cancel(pictures->worker);
    mw_book_layout_ref(layout);
    g_clear_pointer(&pictures->layout, mw_book_layout_unref);
    pictures->layout = layout;
    pictures->pages = pages;
    pictures->pixels = pixels;
    if (!alike)
        g_array_set_size(pictures->pictures, 0);
    g_array_set_size(pictures->pictures, pages.pages.count);
    for (guint i = 0; i < pages.pages.count; i++)
        g_array_index(pictures->pictures, Picture, i).current = FALSE;
}

void mw_page_pictures_request(MwPagePictures *pictures, guint first, guint end)
{
    static const MwWork work = {run_job, finish_job, job_free};
    const guint reach = 3 * (end - first);
    Job job = {pictures->layout, pictures->pages, pictures->pixels};
    for (guint i = 0; i < pictures->pictures->len; i++) {
        Picture *picture = &g_array_index(pictures->pictures, Picture, i);
        if (i + reach < first || i >= end + reach)
            clear_picture(picture);
        else if (i >= first && i < end && !picture->current && job.count < PAGES_A_JOB)
            job.numbers[job.count++] = i;
    }
    if (job.count > 0 && !mw_worker_is_busy(pictures->worker)) {
        mw_book_layout_ref(job.layout);
        mw_worker_start(pictures->worker, &work, g_memdup2(&job, sizeof job), NULL);
    }
}

cairo_surface_t *mw_page_pictures_get(const MwPagePictures *pictures, guint page)
{
    return g_array_index(pictures->pictures, Picture, page).surface;
}
