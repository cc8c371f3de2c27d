#include "book-document.h"

#include "book/book-edits.h"
#include "book/book-file.h"
#include "book/filler.h"
#include "undo-history.h"

#include <glib/gi18n.h>

struct _MwBookDocument {
    GObject parent_instance;
    MwBookLayout *layout; /* owns the book */
    MwHistory *history;
    guint64 saved;
    MwWorker *worker;
    char *problem;
    char *loss, *topic; /* of the last change */
};

static void saveable_init(MwSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(MwBookDocument, mw_book_document, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(MW_TYPE_SAVEABLE, saveable_init))

static guint loaded_signal;

static void take_book(MwBookDocument *self, const MwBook *book)
{
    MwBookLayout *layout = mw_book_layout_new(book, FALSE);
    g_clear_pointer(&self->layout, mw_book_layout_unref);
    self->layout = layout;
}

typedef struct {
    MwBook *book;
    char *notice, *loss; /* messages about the mazes that the user had regenerated */
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    mw_book_free(job->book);
    g_free(job->notice);
    g_free(job->loss);
    g_free(job);
}

static Job *job_new(const MwBook *book)
{
    Job *job = g_new(Job, 1);
    *job = (Job){mw_book_copy(book)};
    return job;
}

/* Regenerates one maze with another seed. Returns whether that worked, and puts the outcome into
 * the job's notice. */
static gboolean reroll(Job *job, MwBookPlace place, const MwProgress *progress)
{
    const guint number = mw_book_count_before(job->book, place) + 1;
    g_autoptr(GError) error = NULL;
    g_free(job->notice);
    if (!mw_book_fill_reroll(job->book, place, progress, &error)) {
        job->notice = g_strdup_printf(_("Maze %u stays as it is. %s"), number, error->message);
        return FALSE;
    }
    job->notice = g_strdup_printf(_("Maze %u has new walls. Edit changes its shape."), number);
    if (!job->loss)
        job->loss = mw_losses_describe(mw_book_puzzle(job->book, place)->losses);
    return TRUE;
}

/* Regenerates every maze that the user has asked for. The notice reports the first failure in
 * preference to any success. */
static void reroll_all(Job *job, const MwProgress *progress)
{
    const MwBook *book = job->book;
    g_autofree char *failure = NULL;
    for (MwBookPlace at = {0, 0}; at.section < book->sections->len; at.section++) {
        for (at.index = 0; at.index < mw_book_section(book, at.section)->puzzles->len; at.index++) {
            if (mw_book_puzzle(book, at)->next_seed && !reroll(job, at, progress) && !failure)
                failure = g_steal_pointer(&job->notice);
        }
    }
    if (failure || job->loss) {
        g_free(job->notice);
        job->notice = g_steal_pointer(&failure);
    }
}

/* One section that fails does not hold up the others. */
static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    MwBook *book = job->book;
    gboolean filled = mw_book_provide_emblem(book, error);
    for (guint i = 0; i < book->sections->len; i++) {
        if (mw_book_fill_section(book, i, (MwFilling){0}, progress, filled ? error : NULL))
            continue;
        if (filled && book->sections->len > 1)
            g_prefix_error(error, _("Section %u: "), i + 1);
        filled = FALSE;
    }
    reroll_all(job, progress);
    return filled;
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwBookDocument *self = owner;
    const Job *job = data;
    self->problem = error ? g_strdup(error->message) : NULL;
    take_book(self, job->book);
    if (job->loss)
        mw_book_document_tell_loss(self, job->loss);
    else
        g_signal_emit_by_name(self, "changed");
    if (job->notice)
        g_signal_emit_by_name(self, "notice", job->notice);
}

/* Starts an undo step. A message about lost work stays for as long as Undo would revert the change
 * that caused it. */
static void begin_step(MwBookDocument *self, const char *topic)
{
    if (!topic || g_strcmp0(topic, self->topic) != 0)
        g_clear_pointer(&self->loss, g_free);
    g_free(self->topic);
    self->topic = g_strdup(topic);
}

static void show(MwBookDocument *self, const MwBook *book)
{
    static const MwWork work = {run_job, finish_job, job_free};
    take_book(self, book);
    g_clear_pointer(&self->problem, g_free);
    if (mw_book_is_outdated(self->layout->book))
        mw_worker_start(self->worker, &work, job_new(self->layout->book), _("Making the mazes…"));
    else
        mw_worker_cancel(self->worker);
    g_signal_emit_by_name(self, "changed");
}

void mw_book_document_load(MwBookDocument *self, MwBook *book)
{
    g_clear_pointer(&self->history, mw_history_free);
    self->history = mw_history_new();
    self->saved = mw_history_state(self->history);
    begin_step(self, NULL);
    show(self, book);
    mw_book_free(book);
    g_signal_emit(self, loaded_signal, 0);
}

void mw_book_document_change(MwBookDocument *self, MwBook *book, const char *topic)
{
    mw_history_push(self->history, (MwChange){.topic = topic,
                                              .snapshot = mw_book_copy(self->layout->book),
                                              .free_snapshot = (GDestroyNotify)mw_book_free});
    begin_step(self, topic);
    show(self, book);
    mw_book_free(book);
}

void mw_book_document_tell_loss(MwBookDocument *self, const char *loss)
{
    g_free(self->loss);
    self->loss = g_strdup(loss);
    g_signal_emit_by_name(self, "changed");
}

const char *mw_book_document_get_loss(MwBookDocument *self)
{
    return self->loss;
}

const MwBook *mw_book_document_get_book(MwBookDocument *self)
{
    return self->layout->book;
}

MwBookLayout *mw_book_document_get_layout(MwBookDocument *self)
{
    return self->layout;
}

const char *mw_book_document_get_problem(MwBookDocument *self)
{
    return self->problem;
}

MwWorker *mw_book_document_get_worker(MwBookDocument *self)
{
    return self->worker;
}

static guint64 mark(MwSaveable *self)
{
    return mw_history_mark(MW_BOOK_DOCUMENT(self)->history);
}

static void set_saved(MwSaveable *self, guint64 state)
{
    MW_BOOK_DOCUMENT(self)->saved = state;
    g_signal_emit_by_name(self, "changed");
}

static gboolean is_modified(MwSaveable *self)
{
    return mw_history_state(MW_BOOK_DOCUMENT(self)->history) != MW_BOOK_DOCUMENT(self)->saved;
}

static gboolean can_step(MwSaveable *self, gboolean forward)
{
    return mw_history_peek(MW_BOOK_DOCUMENT(self)->history, forward) != NULL;
}

static void step(MwSaveable *saveable, gboolean forward)
{
    MwBookDocument *self = MW_BOOK_DOCUMENT(saveable);
    MwChange *change = mw_history_peek(self->history, forward);
    if (!change)
        return;
    g_autoptr(MwBook) other = change->snapshot;
    change->snapshot = mw_book_copy(self->layout->book);
    mw_history_move(self->history, forward);
    begin_step(self, NULL);
    show(self, other);
}

static const char *suggest_name(MwSaveable *self)
{
    return MW_BOOK_DOCUMENT(self)->layout->book->style->page.title;
}

static gpointer take_snapshot(MwSaveable *self)
{
    return mw_book_copy(MW_BOOK_DOCUMENT(self)->layout->book);
}

/* Generates any missing mazes before saving. Generation is deterministic, so they are the same ones
 * that the window will show. */
static gboolean write_snapshot(gpointer book, const char *path, const MwProgress *progress,
                               GError **error)
{
    Job *job = job_new(book);
    if (mw_book_is_outdated(book))
        run_job(job, progress, NULL);
    const gboolean saved = mw_book_save(job->book, path, progress, error);
    job_free(job);
    return saved;
}

static void saveable_init(MwSaveableInterface *iface)
{
    *iface =
        (MwSaveableInterface){iface->parent,
                              MW_BOOK_EXTENSION,
                              N_("Untitled Book"),
                              N_("Save Book"),
                              N_("This book has changes that will be lost unless you save them."),
                              mark,
                              set_saved,
                              is_modified,
                              can_step,
                              step,
                              suggest_name,
                              take_snapshot,
                              write_snapshot,
                              (GDestroyNotify)mw_book_free};
}

static void finalize(GObject *object)
{
    MwBookDocument *self = MW_BOOK_DOCUMENT(object);
    mw_worker_release(self->worker);
    mw_book_layout_unref(self->layout);
    mw_history_free(self->history);
    g_free(self->problem);
    g_free(self->loss);
    g_free(self->topic);
    G_OBJECT_CLASS(mw_book_document_parent_class)->finalize(object);
}

static void mw_book_document_class_init(MwBookDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    loaded_signal = g_signal_new("loaded", MW_TYPE_BOOK_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void mw_book_document_init(MwBookDocument *self)
{
    self->worker = mw_worker_new(self);
    mw_book_document_load(self, mw_book_new_usual());
}
