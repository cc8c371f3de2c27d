#include "maze-opener.h"

#include "book/book-file.h"
#include "dialogs/message-dialogs.h"
#include "dialogs/picture-check.h"
#include "dialogs/preview-content.h"
#include "input-file.h"
#include "make-maze.h"

#define PICTURE_PIXELS 400

typedef struct {
    MwOrigin origin;
    GBytes *bytes;
    MwBook *book;
    /* An ambiguous text has one reading for each wall digit. Any other file uses only the first. */
    MwReading *readings[2];
    cairo_surface_t *pictures[2];
    /* A maze that is recognised in a picture is shown to the user, who may correct it before it
     * opens. */
    cairo_surface_t *picture;
    MwPictureReading found;
    gboolean checked, traced;
} Job;

struct MwOpener {
    GtkWidget *parent;
    MwOpenedFunc opened;
    gpointer data;
    MwWorker *worker;
    GQueue waiting;
    Job *undecided;
    MwPictureCheck *check; /* the dialog's content, while the user checks a picture */
};

char *mw_file_stamp(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                          G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup_printf("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag(info),
                                  g_file_info_get_size(info))
                : NULL;
}

static void job_free(gpointer data)
{
    Job *job = data;
    g_free(job->origin.path);
    g_free(job->origin.stamp);
    g_clear_pointer(&job->bytes, g_bytes_unref);
    g_clear_pointer(&job->book, mw_book_free);
    g_clear_pointer(&job->origin.underlay, mw_underlay_unref);
    g_clear_pointer(&job->picture, cairo_surface_destroy);
    mw_picture_reading_clear(&job->found);
    for (guint i = 0; i < 2; i++) {
        g_clear_pointer(&job->readings[i], mw_reading_free);
        g_clear_pointer(&job->pictures[i], cairo_surface_destroy);
    }
    g_free(job);
}

static gboolean read_both_ways(Job *job, const MwProgress *progress, GError **error)
{
    for (int digit = 0; digit < 2; digit++) {
        job->readings[digit] = mw_read_bytes(job->bytes, (MwReadHints){digit}, progress, error);
        g_autoptr(MwPreviewContent) content =
            job->readings[digit]
                ? mw_preview_content_of_export(job->readings[digit]->design,
                                               (MwExportOptions){MW_FORMAT_SVG, FALSE, 300},
                                               progress, error)
                : NULL;
        if (!content)
            return FALSE;
        job->pictures[digit] =
            mw_preview_draw_page(&content->pages, 0, PICTURE_PIXELS, TRUE, progress);
    }
    return TRUE;
}

/* A picture in which no maze is found may still be read with the user's help, or traced. */
static void read_picture(Job *job, const MwProgress *progress, GError **error)
{
    g_autoptr(GError) cause = NULL;
    job->picture = mw_image_read_whole(job->bytes, error);
    if (job->picture &&
        !mw_import_picture(job->picture, (MwSize){0}, &job->found, progress, &cause) &&
        !g_error_matches(cause, MW_ERROR, MW_ERROR_UNREADABLE))
        g_propagate_error(error, g_steal_pointer(&cause));
}

static gboolean take_checked_picture(Job *job, GError **error)
{
    MwPictureReading *found = &job->found;
    if (job->traced || !found->maze) {
        g_autoptr(MwMaze) walled = mw_maze_new_sized(MW_GRID_SQUARE, found->guess.size, error);
        mw_picture_reading_clear(found);
        found->maze = walled ? mw_make_uniform(walled, TRUE, error) : NULL;
        found->area = (MwRect){0, 0, 1, 1};
    }
    if (!found->maze)
        return FALSE;
    if (!found->doubts || found->doubts->len > 0)
        job->origin.underlay = mw_underlay_new(job->picture, found);
    job->readings[0] = mw_reading_new(g_steal_pointer(&found->maze));
    return TRUE;
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    g_autoptr(GError) cause = NULL;
    if (job->checked)
        return take_checked_picture(job, error);
    if (job->origin.path) {
        job->origin.stamp = mw_file_stamp(job->origin.path);
        job->bytes = mw_input_read(job->origin.path, error);
    }
    if (!job->bytes)
        return FALSE;
    if (mw_is_book_file(job->bytes))
        job->book = mw_book_read(job->bytes, progress, &cause);
    else if (mw_image_is_recognised(job->bytes))
        read_picture(job, progress, &cause);
    else
        job->readings[0] = mw_read_bytes(job->bytes, MW_NO_HINTS, progress, &cause);
    if (g_error_matches(cause, MW_ERROR, MW_ERROR_AMBIGUOUS))
        return read_both_ways(job, progress, error);
    if (cause && job->origin.path)
        mw_prefix_path(&cause, job->origin.path);
    if (!cause)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

static void start_next(MwOpener *opener);

static void on_decided(gpointer data, const char *digit)
{
    MwOpener *opener = data;
    Job *job = g_steal_pointer(&opener->undecided);
    if (g_ascii_isdigit(*digit))
        opener->opened(opener->data, job->readings[*digit - '0'], NULL, &job->origin);
    job_free(job);
    start_next(opener);
}

static void ask_wall_digit(MwOpener *opener, Job *job)
{
    const char *const labels[] = {_("_0 Is Wall"), _("_1 Is Wall")};
    GtkWidget *pair = g_object_new(GTK_TYPE_BOX, "spacing", 18, "homogeneous", TRUE, NULL);
    for (guint digit = 0; digit < 2; digit++) {
        g_autoptr(GdkTexture) texture = mw_texture_from_surface(job->pictures[digit]);
        GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
        gtk_box_append(GTK_BOX(column), g_object_new(GTK_TYPE_IMAGE, "paintable", texture,
                                                     "pixel-size", PICTURE_PIXELS / 2, NULL));
        gtk_box_append(GTK_BOX(column), gtk_label_new_with_mnemonic(labels[digit]));
        gtk_box_append(GTK_BOX(pair), column);
    }
    opener->undecided = g_memdup2(job, sizeof *job);
    *job = (Job){0};
    mw_ask(opener->parent,
           (MwQuestion){_("Which Digit Is the Wall?"),
                        _("The digits make a maze either way."),
                        {MW_CANCEL, {"0", labels[0]}, {"1", labels[1]}},
                        pair},
           on_decided, opener);
}

static void on_checked(gpointer data, const char *answer)
{
    MwOpener *opener = data;
    Job *job = g_steal_pointer(&opener->undecided);
    mw_picture_check_take_reading(opener->check, &job->found);
    g_clear_object(&opener->check);
    job->checked = TRUE;
    job->traced = g_str_equal(answer, "trace");
    if (g_str_equal(answer, "cancel"))
        job_free(job);
    else
        g_queue_push_head(&opener->waiting, job);
    start_next(opener);
}

static void ask_about_picture(MwOpener *opener, Job *job)
{
    opener->check = g_object_ref_sink(mw_picture_check_new(job->picture, &job->found));
    opener->undecided = g_memdup2(job, sizeof *job);
    *job = (Job){0};
    mw_ask(opener->parent,
           (MwQuestion){
               _("Is This the Maze?"),
               _("If not, drag the corners onto it and correct the size. Any other picture can be "
                 "traced."),
               {MW_CANCEL,
                {"trace", _("_Draw It Myself")},
                {MW_OPEN_PICTURE_ANSWER, _("_Open as a Maze"), ADW_RESPONSE_SUGGESTED}},
               GTK_WIDGET(opener->check)},
           on_checked, opener);
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwOpener *opener = owner;
    Job *job = data;
    if (error)
        mw_tell(opener->parent, _("Could Not Open the File"), error->message);
    else if (job->picture && !job->checked)
        ask_about_picture(opener, job);
    else if (job->readings[1])
        ask_wall_digit(opener, job);
    else
        opener->opened(opener->data, job->readings[0], job->book, &job->origin);
    start_next(opener);
}

static void start_next(MwOpener *opener)
{
    static const MwWork work = {run_job, finish_job, job_free};
    if (opener->waiting.length > 0 && !opener->undecided && !mw_worker_is_busy(opener->worker))
        mw_worker_start(opener->worker, &work, g_queue_pop_head(&opener->waiting), _("Opening…"));
}

static void enqueue(MwOpener *opener, Job job)
{
    g_queue_push_tail(&opener->waiting, g_memdup2(&job, sizeof job));
    start_next(opener);
}

void mw_opener_open_path(MwOpener *opener, const char *path)
{
    enqueue(opener, (Job){.origin.path = g_strdup(path)});
}

void mw_opener_open_bytes(MwOpener *opener, GBytes *bytes)
{
    enqueue(opener, (Job){.bytes = g_bytes_ref(bytes)});
}

static void drop_waiting(MwOpener *opener)
{
    g_queue_clear_full(&opener->waiting, job_free);
}

MwOpener *mw_opener_new(GtkWidget *parent, MwOpenedFunc opened, gpointer data)
{
    MwOpener *opener = g_new(MwOpener, 1);
    *opener = (MwOpener){parent, opened, data, mw_worker_new(opener), G_QUEUE_INIT, NULL};
    g_signal_connect_swapped(opener->worker, "given-up", G_CALLBACK(drop_waiting), opener);
    return opener;
}

void mw_opener_free(MwOpener *opener)
{
    mw_worker_release(opener->worker);
    drop_waiting(opener);
    g_clear_pointer(&opener->undecided, job_free);
    g_clear_object(&opener->check);
    g_free(opener);
}

MwWorker *mw_opener_get_worker(const MwOpener *opener)
{
    return opener->worker;
}
