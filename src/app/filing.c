#include "filing.h"

#include "ask.h"
#include "autosave.h"
#include "chooser.h"
#include "export.h"
#include "opening.h"
#include "recent.h"
#include "window.h"

typedef void (*Sequel)(MwFiling *filing);

struct MwFiling {
    MwWindow *window;
    MwDocument *document;
    MwOpener *opener;
    MwWorker *saver;
    MwAutosave *autosave;
    char *path; /* only ever of a saved maze, so that Save cannot replace an imported file */
    char *stamp;
    char *name;
    Sequel after_save; /* what follows if the save under way succeeds; may be NULL */
    gboolean may_close, asking;
    GPtrArray *orphans;
};

static void set_name_from(MwFiling *filing, const char *path)
{
    g_free(filing->name);
    filing->name = path ? g_filename_display_basename(path) : NULL;
    char *extension = filing->name ? strrchr(filing->name, '.') : NULL;
    if (extension && extension != filing->name)
        *extension = '\0';
    mw_autosave_set_name(filing->autosave, filing->name ? filing->name : "");
}

static void set_file(MwFiling *filing, const char *path, const char *stamp)
{
    g_free(filing->path);
    g_free(filing->stamp);
    filing->path = g_strdup(path);
    filing->stamp = g_strdup(stamp);
}

static gboolean is_untouched(const MwFiling *filing)
{
    MwDocument *document = filing->document;
    return !filing->name && !mw_worker_is_busy(filing->saver) &&
           !mw_document_is_modified(document) && !mw_document_can_step(document, FALSE) &&
           !mw_document_can_step(document, TRUE);
}

static MwFiling *find_room(MwFiling *filing)
{
    if (is_untouched(filing))
        return filing;
    MwWindow *window = mw_window_new(gtk_window_get_application(GTK_WINDOW(filing->window)));
    gtk_window_present(GTK_WINDOW(window));
    return mw_window_get_filing(window);
}

static MwOrphan *take_orphan(MwFiling *filing, const char *path)
{
    for (guint i = 0; filing->orphans && i < filing->orphans->len; i++) {
        if (g_strcmp0(((const MwOrphan *)filing->orphans->pdata[i])->path, path) == 0)
            return g_ptr_array_steal_index(filing->orphans, i);
    }
    return NULL;
}

static void on_opened(gpointer window, MwReading *reading, const MwOrigin *origin)
{
    MwOrphan *orphan = take_orphan(mw_window_get_filing(window), origin->path);
    MwFiling *filing = find_room(mw_window_get_filing(window));
    g_autofree char *orphan_name =
        orphan && *orphan->name ? g_strconcat(orphan->name, ".mzw", NULL) : NULL;
    set_name_from(filing, orphan ? orphan_name : origin->path);
    if (!reading->imported && !orphan)
        set_file(filing, origin->path, origin->stamp);
    if (reading->imported)
        reading->design->look.wall_digit = reading->wall_digit;
    mw_document_load(filing->document, g_steal_pointer(&reading->design));
    if (orphan || !origin->path)
        mw_document_set_saved(filing->document, MW_NEVER_SAVED);
    if (orphan)
        mw_autosave_adopt(filing->autosave, orphan);
    else if (origin->path)
        mw_recent_add(origin->path);
    if (reading->notice)
        mw_window_toast(filing->window, reading->notice);
}

void mw_filing_open_path(MwFiling *filing, const char *path)
{
    mw_opener_open_path(filing->opener, path);
}

/* One that is not local then fails under its address. */
void mw_filing_open_file(MwFiling *filing, GFile *file)
{
    g_autofree char *name = g_file_get_parse_name(file);
    mw_filing_open_path(filing, g_file_peek_path(file) ? g_file_peek_path(file) : name);
}

void mw_filing_open_text(MwFiling *filing, const char *text)
{
    mw_opener_open_text(filing->opener, text);
}

typedef struct {
    MwDesign *design;
    char *path, *stamp;
    guint64 mark;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    mw_design_free(job->design);
    g_free(job->path);
    g_free(job->stamp);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    if (!mw_export_design(job->design, (MwExportOptions){.format = MW_FORMAT_MZW}, job->path,
                          progress, error))
        return FALSE;
    job->stamp = mw_file_stamp(job->path);
    return TRUE;
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwFiling *filing = owner;
    const Job *job = data;
    const Sequel sequel = filing->after_save;
    filing->after_save = NULL;
    if (error) {
        mw_tell(GTK_WIDGET(filing->window), _("Could Not Save"), error->message);
        return;
    }
    set_file(filing, job->path, job->stamp);
    set_name_from(filing, job->path);
    mw_recent_add(job->path);
    mw_document_set_saved(filing->document, job->mark);
    if (sequel)
        sequel(filing);
}

static void write_to(gpointer data, const char *path)
{
    static const MwWork work = {run_job, finish_job, job_free};
    MwFiling *filing = data;
    Job *job = g_new0(Job, 1);
    job->mark = mw_document_mark(filing->document);
    job->design = mw_design_copy(mw_document_get_design(filing->document));
    job->path = g_strdup(path);
    mw_worker_start(filing->saver, &work, job, _("Saving…"));
}

static void choose_and_write(MwFiling *filing)
{
    g_autofree char *stem = mw_window_suggest_name(filing->window);
    g_autofree char *folder = filing->path ? g_path_get_dirname(filing->path) : NULL;
    mw_choose_to_save(GTK_WIDGET(filing->window),
                      (MwSaveRequest){_("Save Maze"), stem, ".mzw", folder, NULL}, write_to,
                      filing);
}

static void on_conflict(gpointer data, const char *answer)
{
    MwFiling *filing = data;
    if (g_str_equal(answer, "replace"))
        write_to(filing, filing->path);
    else if (g_str_equal(answer, "elsewhere"))
        choose_and_write(filing);
}

static void save(MwFiling *filing)
{
    g_autofree char *stamp = filing->path ? mw_file_stamp(filing->path) : NULL;
    if (!filing->path)
        choose_and_write(filing);
    else if (!stamp || g_strcmp0(stamp, filing->stamp) == 0)
        write_to(filing, filing->path);
    else
        mw_ask(GTK_WIDGET(filing->window),
               (MwQuestion){_("File Changed on Disk"),
                            _("Something else has changed this file since it was opened. Saving "
                              "would replace those changes."),
                            {MW_CANCEL,
                             {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                             {"elsewhere", _("Save _As…"), ADW_RESPONSE_SUGGESTED}}},
               on_conflict, filing);
}

/* A save that another cut short would be lost, or taken for someone else's change on disk. */
static void do_in_turn(MwFiling *filing, Sequel deed)
{
    filing->after_save = mw_worker_is_busy(filing->saver) ? deed : NULL;
    if (!filing->after_save)
        deed(filing);
}

void mw_filing_save(MwFiling *filing)
{
    do_in_turn(filing, save);
}

void mw_filing_save_as(MwFiling *filing)
{
    do_in_turn(filing, choose_and_write);
}

static void close_window(MwFiling *filing)
{
    gtk_window_close(GTK_WINDOW(filing->window));
}

static void on_close_answer(gpointer data, const char *answer)
{
    MwFiling *filing = data;
    filing->asking = FALSE;
    filing->after_save = g_str_equal(answer, "save") ? close_window : NULL;
    filing->may_close = g_str_equal(answer, "discard");
    if (filing->after_save)
        save(filing);
    else if (filing->may_close)
        close_window(filing);
}

gboolean mw_filing_may_close(MwFiling *filing)
{
    mw_document_end_edit(filing->document);
    if (mw_worker_is_busy(filing->saver)) {
        filing->after_save = close_window;
        return FALSE;
    }
    if (filing->may_close || !mw_document_is_modified(filing->document))
        return TRUE;
    if (!filing->asking)
        mw_ask(GTK_WIDGET(filing->window),
               (MwQuestion){_("Save Changes?"),
                            _("This maze has changes that will be lost unless you save them."),
                            {MW_CANCEL,
                             {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                             {"save", _("_Save"), ADW_RESPONSE_SUGGESTED}}},
               on_close_answer, filing);
    filing->asking = TRUE;
    return FALSE;
}

static void on_recovery_answer(gpointer data, const char *answer)
{
    MwFiling *filing = data;
    for (guint i = 0; i < filing->orphans->len; i++) {
        const MwOrphan *orphan = filing->orphans->pdata[i];
        if (g_str_equal(answer, "recover"))
            mw_opener_open_path(filing->opener, orphan->path);
        else if (g_str_equal(answer, "discard"))
            mw_orphan_discard(orphan);
    }
    if (!g_str_equal(answer, "recover"))
        g_clear_pointer(&filing->orphans, g_ptr_array_unref);
}

void mw_filing_offer_recovery(MwFiling *filing)
{
    g_clear_pointer(&filing->orphans, g_ptr_array_unref);
    filing->orphans = mw_autosave_claim_orphans();
    const guint count = filing->orphans->len;
    if (count == 0)
        return;
    g_autofree char *body =
        g_strdup_printf(ngettext("Mazewright ended while %u maze had unsaved changes.",
                                 "Mazewright ended while %u mazes had unsaved changes.", count),
                        count);
    mw_ask(GTK_WIDGET(filing->window),
           (MwQuestion){_("Recover Unsaved Work?"),
                        body,
                        {{"later", _("_Not Now")},
                         {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                         {"recover", _("_Recover"), ADW_RESPONSE_SUGGESTED}}},
           on_recovery_answer, filing);
}

MwFiling *mw_filing_new(MwWindow *window, MwDocument *document)
{
    MwFiling *filing = g_new(MwFiling, 1);
    *filing = (MwFiling){.window = window,
                         .document = document,
                         .opener = mw_opener_new(GTK_WIDGET(window), on_opened),
                         .saver = mw_worker_new(filing),
                         .autosave = mw_autosave_new(document)};
    return filing;
}

void mw_filing_free(MwFiling *filing)
{
    mw_opener_free(filing->opener);
    mw_worker_release(filing->saver);
    mw_autosave_free(filing->autosave);
    g_clear_pointer(&filing->orphans, g_ptr_array_unref);
    set_file(filing, NULL, NULL);
    g_free(filing->name);
    g_free(filing);
}

MwWorker *mw_filing_get_saver(const MwFiling *filing)
{
    return filing->saver;
}

MwWorker *mw_filing_get_reader(const MwFiling *filing)
{
    return mw_opener_get_worker(filing->opener);
}

const char *mw_filing_get_name(const MwFiling *filing)
{
    return filing->name;
}
