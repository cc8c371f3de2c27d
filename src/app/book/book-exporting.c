#include "book-exporting.h"

#include "book/book-export.h"
#include "book/book-pages.h"
#include "book/cover.h"
#include "book/image-recovery.h"
#include "book/problems.h"
#include "dialogs/message-dialogs.h"
#include "files/file-chooser.h"
#include "files/printing.h"
#include "page/sheet-layout.h"
#include "toasts.h"

#include <glib/gi18n.h>

#define MOST_LISTED 100U

typedef struct {
    MwBookLayout *layout;
    MwBookExport what;
    GArray *problems;
    char *path;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    mw_book_layout_unref(job->layout);
    g_clear_pointer(&job->problems, g_array_unref);
    g_free(job->path);
    g_free(job);
}

static Job *job_new(MwBookLayout *layout, MwBookExport what, const char *path)
{
    Job *job = g_new(Job, 1);
    *job = (Job){mw_book_layout_ref(layout), what, NULL, g_strdup(path)};
    return job;
}

/* Returns the job whose book was checked for problems. That snapshot is the one to be written, even
 * if the book has changed since. */
static const Job *checked_job(const MwBookParts *parts)
{
    return g_object_get_data(G_OBJECT(parts->window), "mw-export");
}

/* Returns an array of MwDestination: the puzzles, and perhaps their answers. */
static GArray *single_destinations(const Job *job, const char *path)
{
    GArray *destinations = mw_destinations_new();
    const MwFormat format = mw_format_for_typed_name(path, MW_FORMAT_PDF);
    g_autofree char *puzzle = mw_path_with_suffix(path, "-{n}");
    g_autofree char *answer = mw_path_with_suffix(puzzle, _("-answer"));
    mw_destinations_add(destinations, puzzle, (MwExportOptions){format, FALSE, MW_USUAL_DPI});
    if (job->layout->book->setup.answers_per_page > 0 && format != MW_FORMAT_MZW)
        mw_destinations_add(destinations, answer, (MwExportOptions){format, TRUE, MW_USUAL_DPI});
    return destinations;
}

static GStrv list_single_files(gpointer parts, const char *path)
{
    const Job *job = checked_job(parts);
    g_autoptr(GArray) destinations = single_destinations(job, path);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < job->layout->puzzles->len * destinations->len; i++) {
        g_autofree char *name =
            mw_destination_path(&g_array_index(destinations, MwDestination, i % destinations->len),
                                i / destinations->len);
        g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

static gboolean run_writing(gpointer data, const MwProgress *progress, GError **error)
{
    const Job *job = data;
    if (job->what != MW_EXPORT_SINGLES)
        return mw_book_write_pdf(
            (job->what == MW_EXPORT_COVER ? mw_book_cover : mw_book_pages)(job->layout), job->path,
            progress, error);
    g_autoptr(GArray) destinations = single_destinations(job, job->path);
    return mw_batch_write(mw_book_as_batch(job->layout), destinations, progress, error);
}

static void finish_writing(gpointer owner, gpointer data, const GError *error)
{
    const MwBookParts *parts = owner;
    const Job *job = data;
    g_autofree char *folder = g_path_get_dirname(job->path);
    if (error)
        mw_tell(parts->window, _("Could Not Export"), error->message);
    else
        mw_toast_written(parts->toasts, job->what == MW_EXPORT_SINGLES ? folder : job->path, NULL);
}

static void on_chosen(gpointer data, const char *path)
{
    static const MwWork work = {run_writing, finish_writing, job_free};
    const MwBookParts *parts = data;
    const Job *checked = checked_job(parts);
    mw_worker_start(parts->exporter, &work, job_new(checked->layout, checked->what, path),
                    _("Exporting…"));
}

typedef struct {
    MwBookLayout *layout;
    MwBookPages pages;
} Printout;

static void printout_free(gpointer printout)
{
    mw_book_layout_unref(((Printout *)printout)->layout);
    g_free(printout);
}

static void print(const MwBookParts *parts, MwBookLayout *layout)
{
    Printout *printout = g_new(Printout, 1);
    *printout = (Printout){mw_book_layout_ref(layout), mw_book_pages(layout)};
    mw_print(GTK_WINDOW(parts->window),
             mw_print_operation_new(&printout->pages.pages, layout->book->style->page.title,
                                    printout, printout_free));
}

static void choose_destination(MwBookParts *parts)
{
    const MwBookExport what = checked_job(parts)->what;
    const gboolean singles = what == MW_EXPORT_SINGLES;
    if (what == MW_EXPORT_PRINT) {
        print(parts, checked_job(parts)->layout);
        return;
    }
    mw_choose_to_save(
        parts->window,
        (MwSaveRequest){singles ? _("Export as PDF, SVG, PNG or MZW Files") : _("Export"),
                        mw_file_controller_suggest_name(parts->files), ".pdf", NULL,
                        singles ? list_single_files : NULL, singles ? mw_names_a_format : NULL,
                        what == MW_EXPORT_COVER ? _("-cover") : NULL},
        on_chosen, parts);
}

static void on_answered(gpointer parts, const char *answer)
{
    if (g_str_equal(answer, "export"))
        choose_destination(parts);
}

/* Returns the tab of the sidebar in which a problem on this page can be corrected. */
static const char *tab_for_page(const Job *job, guint page)
{
    if (page >= job->layout->pages->len)
        return "book";
    if (job->what == MW_EXPORT_COVER)
        return "cover";
    return mw_book_page(job->layout, page)->count ? "maze" : "book";
}

static void on_problem_clicked(GtkWidget *button, const MwBookParts *parts)
{
    const Job *job = checked_job(parts);
    const guint page = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "page"));
    gtk_widget_activate_action(parts->window, "win.tab", "s", tab_for_page(job, page));
    mw_book_view_pick_page(parts->view, page);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(button)));
}

static GtkWidget *problem_row_new(MwBookParts *parts, const Job *job, const MwBookProblem *problem)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", line, "has-frame", FALSE, NULL);
    g_autofree char *page = g_strdup_printf(_("Page %u"), problem->page + 1);
    gtk_box_append(GTK_BOX(line),
                   gtk_image_new_from_icon_name(problem->blocks ? "dialog-error-symbolic"
                                                                : "dialog-warning-symbolic"));
    gtk_box_append(GTK_BOX(line),
                   g_object_new(GTK_TYPE_LABEL, "label", problem->message, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE,
                                "css-classes", (const char *[]){"body", NULL}, NULL));
    if (job->what != MW_EXPORT_COVER && problem->page < job->layout->pages->len)
        gtk_box_append(GTK_BOX(line), gtk_label_new(page));
    g_object_set_data(G_OBJECT(button), "page", GUINT_TO_POINTER(problem->page));
    g_signal_connect(button, "clicked", G_CALLBACK(on_problem_clicked), parts);
    return button;
}

static void list_problems(MwBookParts *parts, const Job *job)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gboolean blocked = FALSE;
    for (guint i = 0; i < job->problems->len; i++) {
        const MwBookProblem *problem = &g_array_index(job->problems, MwBookProblem, i);
        if (i < MOST_LISTED || (problem->blocks && !blocked))
            gtk_box_append(GTK_BOX(list), problem_row_new(parts, job, problem));
        blocked |= problem->blocks;
    }
    MwQuestion question = {blocked ? _("Not Ready to Print") : _("Check Before Printing"),
                           _("Click a problem to go to it."),
                           {MW_CANCEL},
                           g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                        "hscrollbar-policy", GTK_POLICY_NEVER,
                                        "propagate-natural-height", TRUE, "min-content-height", 120,
                                        "max-content-height", 280, "width-request", 420, NULL)};
    if (!blocked)
        question.answers[1] = (MwAnswer){"export", _("_Export Anyway"), ADW_RESPONSE_DEFAULT};
    mw_ask(parts->window, question, on_answered, parts);
}

static gboolean run_check(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    job->problems = mw_book_find_problems(
        job->layout, job->what == MW_EXPORT_COVER ? MW_CHECK_COVER : MW_CHECK_ALL, progress, error);
    g_autoptr(GArray) doubts = mw_book_list_doubts(job->layout->book);
    if (job->problems && doubts->len > 0)
        g_array_append_vals(
            job->problems,
            &(MwBookProblem){
                job->layout->pages->len,
                g_strdup(
                    _("Some pictures are only guessed; choose Check Pictures in the main menu"))},
            1);
    return job->problems != NULL;
}

static void finish_check(gpointer parts, gpointer data, const GError *error)
{
    const Job *job = data;
    if (error)
        return;
    if (job->problems->len > 0)
        list_problems(parts, job);
    else
        choose_destination(parts);
}

void mw_book_start_export(MwBookParts *parts, MwBookExport what)
{
    static const MwWork work = {run_check, finish_check, job_free};
    MwBookLayout *layout = mw_book_document_get_layout(parts->document);
    g_object_set_data_full(G_OBJECT(parts->window), "mw-export", job_new(layout, what, NULL),
                           job_free);
    if (what == MW_EXPORT_SINGLES)
        choose_destination(parts);
    else
        mw_worker_start(parts->exporter, &work, job_new(layout, what, NULL),
                        _("Checking the book…"));
}
