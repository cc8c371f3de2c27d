#include "file-controller.h"

#include "autosave.h"
#include "book/book-document.h"
#include "dialogs/message-dialogs.h"
#include "document/document.h"
#include "file-chooser.h"
#include "maze-opener.h"
#include "recent-files.h"

typedef void (*Sequel)(MwFileController *self);

struct _MwFileController {
    GObject parent_instance;
    GtkWindow *window;
    MwSaveable *document;
    const MwSaveableInterface *kind;
    MwFileController *whole; /* the controller of the book that this maze belongs to, or NULL */
    MwOpener *opener;
    MwWorker *saver;
    MwAutosave *autosave;
    char *path; /* Never the path of an imported file, so that Save cannot overwrite one. */
    char *stamp;
    char *name;
    Sequel after_save; /* runs if the current save succeeds; may be NULL */
    gboolean may_close, asking;
    GPtrArray *orphans;
};

G_DEFINE_FINAL_TYPE(MwFileController, mw_file_controller, G_TYPE_OBJECT)

static guint needs_window_signal, notice_signal;

static void set_name_from(MwFileController *self, const char *path)
{
    g_free(self->name);
    self->name = path ? g_filename_display_basename(path) : NULL;
    char *extension = self->name ? strrchr(self->name, '.') : NULL;
    if (extension && extension != self->name)
        *extension = '\0';
    if (self->autosave)
        mw_autosave_set_name(self->autosave, self->name ? self->name : "");
}

static void set_file(MwFileController *self, const char *path, const char *stamp)
{
    g_free(self->path);
    g_free(self->stamp);
    self->path = g_strdup(path);
    self->stamp = g_strdup(stamp);
}

static gboolean is_untouched(const MwFileController *self)
{
    const MwSaveableInterface *kind = self->kind;
    return !self->name && !mw_worker_is_busy(self->saver) && !kind->is_modified(self->document) &&
           !kind->can_step(self->document, FALSE) && !kind->can_step(self->document, TRUE);
}

MwFileController *mw_file_controller_find_target(MwFileController *self, GType type)
{
    MwFileController *target = NULL;
    if (G_OBJECT_TYPE(self->document) == type && is_untouched(self))
        return g_object_ref(self);
    g_signal_emit(self, needs_window_signal, 0, type, &target);
    return target;
}

static MwOrphan *take_orphan(MwFileController *self, const char *path)
{
    for (guint i = 0; self->orphans && i < self->orphans->len; i++) {
        if (g_strcmp0(((const MwOrphan *)self->orphans->pdata[i])->path, path) == 0)
            return g_ptr_array_steal_index(self->orphans, i);
    }
    return NULL;
}

static void on_opened(gpointer opener_owner, MwReading *reading, const MwBook *book,
                      const MwOrigin *origin)
{
    MwOrphan *orphan = take_orphan(opener_owner, origin->path);
    g_autoptr(MwFileController) self = mw_file_controller_find_target(
        opener_owner, book ? MW_TYPE_BOOK_DOCUMENT : MW_TYPE_DOCUMENT);
    g_autofree char *orphan_name =
        orphan && *orphan->name ? g_strconcat(orphan->name, self->kind->extension, NULL) : NULL;
    set_name_from(self, orphan ? orphan_name : origin->path);
    const gboolean imported = !book && reading->imported;
    if (!imported && !orphan)
        set_file(self, origin->path, origin->stamp);
    if (imported)
        reading->design->look.wall_digit = reading->wall_digit;
    if (book)
        mw_book_document_load(MW_BOOK_DOCUMENT(self->document), mw_book_copy(book));
    else
        mw_document_load(MW_DOCUMENT(self->document), g_steal_pointer(&reading->design));
    if (origin->underlay)
        mw_document_set_underlay(MW_DOCUMENT(self->document), origin->underlay);
    if (orphan || !origin->path)
        self->kind->set_saved(self->document, MW_NEVER_SAVED);
    if (orphan)
        mw_autosave_adopt(self->autosave, orphan);
    else if (origin->path)
        mw_recent_add(origin->path);
    if (!book && reading->notice)
        g_signal_emit(self, notice_signal, 0, reading->notice);
}

void mw_file_controller_open_path(MwFileController *self, const char *path)
{
    mw_opener_open_path(self->opener, path);
}

/* A file that is not local fails to open, and the error then shows its address. */
void mw_file_controller_open_file(MwFileController *self, GFile *file)
{
    g_autofree char *name = g_file_get_parse_name(file);
    mw_file_controller_open_path(self, g_file_peek_path(file) ? g_file_peek_path(file) : name);
}

void mw_file_controller_open_value(MwFileController *self, const GValue *value)
{
    if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
        for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
            mw_file_controller_open_file(self, file->data);
        return;
    }
    const char *text = G_VALUE_HOLDS_STRING(value) ? g_value_get_string(value) : NULL;
    g_autoptr(GBytes) bytes = G_VALUE_HOLDS_STRING(value)
                                  ? g_bytes_new(text, text ? strlen(text) : 0)
                                  : gdk_texture_save_to_png_bytes(g_value_get_object(value));
    mw_opener_open_bytes(self->opener, bytes);
}

typedef struct {
    const MwSaveableInterface *kind;
    gpointer snapshot;
    char *path, *stamp;
    guint64 mark;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    job->kind->free_snapshot(job->snapshot);
    g_free(job->path);
    g_free(job->stamp);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    if (!job->kind->write_snapshot(job->snapshot, job->path, progress, error))
        return FALSE;
    job->stamp = mw_file_stamp(job->path);
    return TRUE;
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwFileController *self = owner;
    const Job *job = data;
    const Sequel sequel = self->after_save;
    self->after_save = NULL;
    if (error) {
        mw_tell(GTK_WIDGET(self->window), _("Could Not Save"), error->message);
        return;
    }
    set_file(self, job->path, job->stamp);
    set_name_from(self, job->path);
    mw_recent_add(job->path);
    self->kind->set_saved(self->document, job->mark);
    if (sequel)
        sequel(self);
}

static void write_to(gpointer data, const char *path)
{
    static const MwWork work = {run_job, finish_job, job_free};
    MwFileController *self = data;
    Job *job = g_new0(Job, 1);
    job->kind = self->kind;
    job->mark = self->kind->mark(self->document);
    job->snapshot = self->kind->take_snapshot(self->document);
    job->path = g_strdup(path);
    mw_worker_start(self->saver, &work, job, _("Saving…"));
}

static void choose_and_write(MwFileController *self)
{
    const char *stem = mw_file_controller_suggest_name(self);
    g_autofree char *folder = self->path ? g_path_get_dirname(self->path) : NULL;
    mw_choose_to_save(
        GTK_WIDGET(self->window),
        (MwSaveRequest){_(self->kind->save_title), stem, self->kind->extension, folder, NULL},
        write_to, self);
}

static void on_conflict(gpointer data, const char *answer)
{
    MwFileController *self = data;
    if (g_str_equal(answer, "replace"))
        write_to(self, self->path);
    else if (g_str_equal(answer, "elsewhere"))
        choose_and_write(self);
}

static void save(MwFileController *self)
{
    g_autofree char *stamp = self->path ? mw_file_stamp(self->path) : NULL;
    if (!self->path)
        choose_and_write(self);
    else if (!stamp || g_strcmp0(stamp, self->stamp) == 0)
        write_to(self, self->path);
    else
        mw_ask(GTK_WIDGET(self->window),
               (MwQuestion){_("File Changed on Disk"),
                            _("Something else has changed this file since it was opened. Saving "
                              "would replace those changes."),
                            {MW_CANCEL,
                             {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                             {"elsewhere", _("Save _As…"), ADW_RESPONSE_SUGGESTED}}},
               on_conflict, self);
}

/* Runs `deed` now, or after the current save. If a second save interrupted the first, that would be
 * lost, or mistaken for another program's change to the file. */
static void do_in_turn(MwFileController *self, Sequel deed)
{
    self->after_save = mw_worker_is_busy(self->saver) ? deed : NULL;
    if (!self->after_save)
        deed(self);
}

void mw_file_controller_save(MwFileController *self)
{
    do_in_turn(self->whole ? self->whole : self, save);
}

void mw_file_controller_save_as(MwFileController *self)
{
    do_in_turn(self, choose_and_write);
}

static void close_window(MwFileController *self)
{
    gtk_window_close(self->window);
}

static void on_close_answer(gpointer data, const char *answer)
{
    MwFileController *self = data;
    self->asking = FALSE;
    self->after_save = g_str_equal(answer, "save") ? close_window : NULL;
    self->may_close = g_str_equal(answer, "discard");
    if (self->after_save)
        save(self);
    else if (self->may_close)
        close_window(self);
}

gboolean mw_file_controller_may_close(MwFileController *self)
{
    self->kind->mark(self->document);
    if (mw_worker_is_busy(self->saver)) {
        self->after_save = close_window;
        return FALSE;
    }
    if (self->may_close || !mw_file_controller_has_unsaved_work(self))
        return TRUE;
    if (!self->asking)
        mw_ask(GTK_WIDGET(self->window),
               (MwQuestion){_("Save Changes?"),
                            _(self->kind->unsaved_warning),
                            {MW_CANCEL,
                             {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                             {"save", _("_Save"), ADW_RESPONSE_SUGGESTED}}},
               on_close_answer, self);
    self->asking = TRUE;
    return FALSE;
}

static void on_recovery_answer(gpointer data, const char *answer)
{
    MwFileController *self = data;
    for (guint i = 0; i < self->orphans->len; i++) {
        const MwOrphan *orphan = self->orphans->pdata[i];
        if (g_str_equal(answer, "recover"))
            mw_opener_open_path(self->opener, orphan->path);
        else if (g_str_equal(answer, "discard"))
            mw_orphan_discard(orphan);
    }
    if (!g_str_equal(answer, "recover"))
        g_clear_pointer(&self->orphans, g_ptr_array_unref);
}

void mw_file_controller_offer_recovery(MwFileController *self)
{
    g_clear_pointer(&self->orphans, g_ptr_array_unref);
    self->orphans = mw_autosave_claim_orphans();
    const guint count = self->orphans->len;
    if (count == 0)
        return;
    g_autofree char *body =
        g_strdup_printf(ngettext("Mazewright ended while %u document had unsaved changes.",
                                 "Mazewright ended while %u documents had unsaved changes.", count),
                        count);
    mw_ask(GTK_WIDGET(self->window),
           (MwQuestion){_("Recover Unsaved Work?"),
                        body,
                        {{"later", _("_Not Now")},
                         {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                         {"recover", _("_Recover"), ADW_RESPONSE_SUGGESTED}}},
           on_recovery_answer, self);
}

MwFileController *mw_file_controller_new(GtkWindow *window, MwSaveable *document)
{
    MwFileController *self = g_object_new(MW_TYPE_FILE_CONTROLLER, NULL);
    self->window = window;
    self->document = document;
    self->kind = MW_SAVEABLE_GET_IFACE(document);
    g_object_set_data(G_OBJECT(window), "mw-files", self);
    self->opener = mw_opener_new(GTK_WIDGET(window), on_opened, self);
    self->saver = mw_worker_new(self);
    self->autosave = mw_autosave_new(document);
    return self;
}

MwFileController *mw_file_controller_of(GtkWindow *window)
{
    return window ? g_object_get_data(G_OBJECT(window), "mw-files") : NULL;
}

void mw_file_controller_make_part_of(MwFileController *self, MwFileController *whole,
                                     const char *name)
{
    g_set_object(&self->whole, whole);
    g_clear_pointer(&self->autosave, mw_autosave_free);
    g_free(self->name);
    self->name = g_strdup(name);
}

gboolean mw_file_controller_has_unsaved_work(const MwFileController *self)
{
    return !self->whole && self->kind->is_modified(self->document);
}

static void dispose(GObject *object)
{
    MwFileController *self = MW_FILE_CONTROLLER(object);
    if (self->opener)
        g_object_set_data(G_OBJECT(self->window), "mw-files", NULL);
    g_clear_object(&self->whole);
    g_clear_pointer(&self->opener, mw_opener_free);
    g_clear_pointer(&self->saver, mw_worker_release);
    g_clear_pointer(&self->autosave, mw_autosave_free);
    g_clear_pointer(&self->orphans, g_ptr_array_unref);
    g_clear_pointer(&self->name, g_free);
    set_file(self, NULL, NULL);
    G_OBJECT_CLASS(mw_file_controller_parent_class)->dispose(object);
}

static void mw_file_controller_class_init(MwFileControllerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    needs_window_signal =
        g_signal_new("needs-window", MW_TYPE_FILE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, MW_TYPE_FILE_CONTROLLER, 1, G_TYPE_GTYPE);
    notice_signal = g_signal_new("notice", MW_TYPE_FILE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void mw_file_controller_init(MwFileController *self G_GNUC_UNUSED)
{
}

MwWorker *mw_file_controller_get_saver(const MwFileController *self)
{
    return self->saver;
}

MwWorker *mw_file_controller_get_reader(const MwFileController *self)
{
    return mw_opener_get_worker(self->opener);
}

const char *mw_file_controller_get_name(const MwFileController *self)
{
    return self->name;
}

const char *mw_file_controller_suggest_name(const MwFileController *self)
{
    return self->name ? self->name : self->kind->suggest_name(self->document);
}

GtkWindow *mw_file_controller_get_window(const MwFileController *self)
{
    return self->window;
}
