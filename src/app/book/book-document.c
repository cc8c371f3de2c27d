#include "book-document.h"

#include "book/book-edits.h"
#include "book/book-file.h"
#include "book/filler.h"
#include "undo-history.h"

#include <glib/gi18n.h>

struct _MwBookDocument {
    GObject parent_instance;
    MwBookLayout *layout; /* which holds the book */
    MwHistory *history;
    guint64 saved;
    MwWorker *worker;
    char *problem;
};

static void saveable_init(MwSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(MwBookDocument, mw_book_document, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(MW_TYPE_SAVEABLE, saveable_init))

static void take_book(MwBookDocument *self, const MwBook *book)
{
    MwBookLayout *layout = mw_book_layout_new(book, FALSE);
    g_clear_pointer(&self->layout, mw_book_layout_unref);
    self->layout = layout;
}

/* One section that fails does not hold up the others. */
static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    MwBook *book = data;
    gboolean filled = mw_book_provide_emblem(book, error);
    for (guint i = 0; i < book->sections->len; i++) {
        if (mw_book_fill_section(book, i, (MwFilling){0}, progress, filled ? error : NULL))
            continue;
        if (filled && book->sections->len > 1)
            g_prefix_error(error, _("Section %u: "), i + 1);
        filled = FALSE;
    }
    return filled;
}

static void finish_job(gpointer owner, gpointer book, const GError *error)
{
    MwBookDocument *self = owner;
    self->problem = error ? g_strdup(error->message) : NULL;
    take_book(self, book);
    g_signal_emit_by_name(self, "changed");
}

static void show(MwBookDocument *self, const MwBook *book)
{
    static const MwWork work = {run_job, finish_job, (GDestroyNotify)mw_book_free};
    take_book(self, book);
    g_clear_pointer(&self->problem, g_free);
    if (mw_book_is_outdated(self->layout->book))
        mw_worker_start(self->worker, &work, mw_book_copy(self->layout->book),
                        _("Making the mazes…"));
    else
        mw_worker_cancel(self->worker);
    g_signal_emit_by_name(self, "changed");
}

void mw_book_document_load(MwBookDocument *self, MwBook *book)
{
    g_clear_pointer(&self->history, mw_history_free);
    self->history = mw_history_new();
    self->saved = mw_history_state(self->history);
    show(self, book);
    mw_book_free(book);
}

void mw_book_document_change(MwBookDocument *self, MwBook *book, const char *topic)
{
    mw_history_push(self->history, (MwChange){.topic = topic,
                                              .snapshot = mw_book_copy(self->layout->book),
                                              .free_snapshot = (GDestroyNotify)mw_book_free});
    show(self, book);
    mw_book_free(book);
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

/* Mazes that are still to come are made first. They follow from the book, so they are the same that
 * the window will show. */
static gboolean write_snapshot(gpointer book, const char *path, const MwProgress *progress,
                               GError **error)
{
    if (mw_book_is_outdated(book))
        run_job(book, progress, NULL);
    return mw_book_save(book, path, progress, error);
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
    G_OBJECT_CLASS(mw_book_document_parent_class)->finalize(object);
}

static void mw_book_document_class_init(MwBookDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void mw_book_document_init(MwBookDocument *self)
{
    self->worker = mw_worker_new(self);
    mw_book_document_load(self, mw_book_new_usual());
}
