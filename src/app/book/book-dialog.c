#include "book-dialog.h"

#include "bars/work-bar.h"
#include "book/book.h"
#include "dialogs/message-dialogs.h"
#include "dialogs/preview.h"
#include "document/document.h"
#include "files/file-chooser.h"
#include "files/maze-opener.h"
#include "form/setting-row.h"
#include "object-property.h"
#include "preferences.h"

struct _MwBookDialog {
    AdwWindow parent_instance;
    GtkWidget *rows, *make, *clear_own;
    GtkLabel *own_count;
    MwPreview *preview;
    MwWorkBar *work_bar;
    MwDocument *document;
    MwWorker *worker;
    MwOpener *opener;
    MwForm form;
    MwBookRequest *request;
    guint output; /* 0 for the book, else one more than the format of single files */
};

G_DEFINE_FINAL_TYPE(MwBookDialog, mw_book_dialog, ADW_TYPE_WINDOW)

static guint written_signal;

static const MwFormat single_formats[] = {MW_FORMAT_PDF, MW_FORMAT_SVG, MW_FORMAT_PNG,
                                          MW_FORMAT_MZW};

static MW_DEFINE_CHOICES(output_choice, {"book", N_("One Book"), NULL},
                         {"pdf", N_("PDF Files"), NULL}, {"svg", N_("SVG Files"), NULL},
                         {"png", N_("PNG Files"), NULL}, {"mzw", N_("Editable Mazes"), NULL})

    static const MwSetting output_setting = {
        MW_SETTING(MwBookDialog, output, "output", choice, "book", N_("Output"),
                   N_("One PDF, or a numbered file for each maze and answer")),
        .choices = output_choice};

static const MwSetting *find(gpointer data G_GNUC_UNUSED, const char *name)
{
    const MwSetting *planned = mw_schema_find(&mw_book_schema, name);
    return planned                       ? planned
           : g_str_equal(name, "output") ? &output_setting
                                         : mw_design_find_setting(name);
}

static MwSettings holder_of(MwBookDialog *self, const char *name)
{
    if (mw_schema_find(&mw_book_schema, name))
        return (MwSettings){&mw_book_schema, &self->request->plan};
    for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
        if (mw_schema_find(mw_design_part(self->request->style, i).schema, name))
            return mw_design_part(self->request->style, i);
    }
    return (MwSettings){NULL, self};
}

static char *get(gpointer self, const char *name)
{
    return mw_setting_format(find(self, name), holder_of(self, name).values);
}

static gboolean store(MwBookDialog *self, const char *name, const char *text, GError **error)
{
    if (holder_of(self, name).schema == &mw_look_schema)
        return mw_design_set(self->request->style, name, text, error);
    return mw_setting_parse(find(self, name), holder_of(self, name).values, text, error);
}

static void refresh(MwBookDialog *self)
{
    const guint own = self->request->own->len;
    g_autofree char *count =
        g_strdup_printf(ngettext("%u maze of your own", "%u mazes of your own", own), own);
    self->request->plan.count = MAX(self->request->plan.count, MAX(own, 1));
    gtk_label_set_text(self->own_count, count);
    gtk_widget_set_visible(self->clear_own, own > 0);
    mw_form_show(&self->form, self->rows);
    mw_preview_show_book(self->preview, self->request);
}

static const char *const remembered[] = {
    "count", "grid", "shape", "size", "difficulty", "page", "per-page", "answers-per-page", NULL};

static gboolean set(gpointer data, const char *name, const char *text, GError **error)
{
    MwBookDialog *self = data;
    if (!store(self, name, text, error))
        return FALSE;
    GVariantBuilder choices;
    g_variant_builder_init(&choices, G_VARIANT_TYPE("a{ss}"));
    for (const char *const *key = remembered; *key; key++) {
        g_autofree char *value = get(self, *key);
        g_variant_builder_add(&choices, "{ss}", *key, value);
    }
    g_settings_set_value(mw_preferences(), "book", g_variant_builder_end(&choices));
    refresh(self);
    return TRUE;
}

static MwFormat format_of(const MwBookDialog *self)
{
    return self->output ? single_formats[self->output - 1] : MW_FORMAT_PDF;
}

static gboolean uses(gpointer data, const char *name)
{
    const MwBookDialog *self = data;
    const MwSetting *setting = find(data, name);
    MwSituation situation = mw_situation_of(self->request->style);
    /* The preview shows the bound book, also where its mazes go into single files. */
    situation.format = mw_format_traits(MW_FORMAT_PDF);
    situation.solution = self->request->plan.answers_per_page > 0;
    situation.binding = MW_IN_BOOK;
    return !mw_situation_find_unmet(&situation, setting);
}

static gboolean offers(gpointer data G_GNUC_UNUSED, const char *name, guint choice)
{
    if (g_str_equal(name, "algorithm"))
        return mw_algorithm_check(choice, MW_GRID_HEX, TRUE, NULL);
    return !g_str_equal(name, "page") || choice != MW_PAPER_FIT;
}

static void add_own(MwBookDialog *self, const MwDesign *design)
{
    g_ptr_array_add(self->request->own, mw_design_copy(design));
    refresh(self);
}

static void on_opened(gpointer self, MwReading *reading, const MwOrigin *origin G_GNUC_UNUSED)
{
    add_own(self, reading->design);
}

static void on_own_chosen(gpointer self, const char *path)
{
    mw_opener_open_path(MW_BOOK_DIALOG(self)->opener, path);
}

static void on_add_saved(MwBookDialog *self)
{
    mw_choose_to_open(GTK_WIDGET(self), MW_OPEN_MAZES, on_own_chosen, self);
}

static void on_add_open(MwBookDialog *self)
{
    add_own(self, mw_document_get_design(self->document));
}

static void on_clear_own(MwBookDialog *self)
{
    g_ptr_array_set_size(self->request->own, 0);
    refresh(self);
}

typedef struct {
    MwBookRequest *request;
    char *path;
    GArray *singles; /* empty for one book */
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    mw_book_request_free(job->request);
    g_array_unref(job->singles);
    g_free(job->path);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    const Job *job = data;
    const MwBookOrder order = {.style = job->request->style,
                               .plan = &job->request->plan,
                               .own = job->request->own,
                               .loose = job->singles->len > 0};
    g_autoptr(MwBook) book = mw_book_new(order, progress, error);
    return book &&
           (order.loose ? mw_batch_write(mw_book_as_batch(book), job->singles, progress, error)
                        : mw_book_write(book, job->path, progress, error));
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwBookDialog *self = owner;
    if (error) {
        mw_tell(GTK_WIDGET(self), _("Could Not Make the Book"), error->message);
        return;
    }
    g_signal_emit(self, written_signal, 0, ((const Job *)data)->path, NULL);
    gtk_window_destroy(GTK_WINDOW(self));
}

/* The names of one maze's files: the puzzle, and perhaps its answer. */
static void add_single_names(const MwBookDialog *self, const char *path, const char *number,
                             GStrvBuilder *names)
{
    g_autofree char *suffix = g_strconcat("-", number, NULL);
    g_autofree char *puzzle = mw_path_with_suffix(path, suffix);
    g_autofree char *answer = mw_path_with_suffix(puzzle, _("-answer"));
    g_strv_builder_add(names, puzzle);
    if (self->request->plan.answers_per_page > 0 &&
        mw_format_for_typed_name(path, format_of(self)) != MW_FORMAT_MZW)
        g_strv_builder_add(names, answer);
}

static GStrv list_files(gpointer data, const char *path)
{
    const MwBookDialog *self = data;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    if (!self->output)
        g_strv_builder_add(names, path);
    for (guint i = 1; self->output && i <= self->request->plan.count; i++) {
        g_autofree char *number = g_strdup_printf("%u", i);
        add_single_names(self, path, number, names);
    }
    return g_strv_builder_end(names);
}

static void on_chosen(gpointer data, const char *path)
{
    static const MwWork work = {run_job, finish_job, job_free};
    MwBookDialog *self = data;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (self->output)
        add_single_names(self, path, "{n}", builder);
    g_auto(GStrv) patterns = g_strv_builder_end(builder);
    Job *job = g_new(Job, 1);
    *job = (Job){mw_book_request_copy(self->request),
                 self->output ? g_path_get_dirname(path) : g_strdup(path), mw_destinations_new()};
    for (guint i = 0; patterns[i]; i++)
        mw_destinations_add(
            job->singles, patterns[i],
            (MwExportOptions){mw_format_for_typed_name(path, format_of(self)), i > 0, 300});
    mw_worker_start(self->worker, &work, job, _("Making the book…"));
}

static void on_make(MwBookDialog *self)
{
    mw_choose_to_save(GTK_WIDGET(self),
                      (MwSaveRequest){_("Save Book"), self->request->style->page.title,
                                      mw_format_extension(format_of(self)), NULL, list_files,
                                      self->output ? mw_names_a_format : NULL},
                      on_chosen, self);
}

static void update_button(MwBookDialog *self)
{
    gtk_widget_set_sensitive(self->make, (self->output || !mw_preview_has_failed(self->preview)) &&
                                             !mw_worker_is_busy(self->worker));
}

static void start_request(MwBookDialog *self, const MwDesign *open)
{
    g_autoptr(MwDesign) style = mw_design_new();
    g_autofree char *seed = mw_seed_draw();
    MwBookRequest fresh = {.style = style};
    mw_settings_clear(&mw_look_schema, &style->look);
    mw_settings_copy(&mw_look_schema, &style->look, &open->look);
    mw_settings_init(&mw_book_schema, &fresh.plan);
    self->request = mw_book_request_copy(&fresh);
    mw_settings_clear(&mw_book_schema, &fresh.plan);
    const char *const first[][2] = {{"seed", seed},
                                    {"title", _("Mazes")},
                                    {"maze-label", _("Maze")},
                                    {"answers-label", _("Answers")},
                                    {"count", "40"},
                                    {"grid", "square,hex,circle"},
                                    {"shape", "none"},
                                    {"size", "10x10..30x30"},
                                    {"difficulty", "easy..expert"}};
    for (guint i = 0; i < G_N_ELEMENTS(first); i++)
        store(self, first[i][0], first[i][1], NULL);
    g_autoptr(GVariant) choices = g_settings_get_value(mw_preferences(), "book");
    for (const char *const *key = remembered; *key; key++) {
        const char *text = NULL;
        if (g_variant_lookup(choices, *key, "&s", &text))
            store(self, *key, text, NULL);
    }
}

static void constructed(GObject *object)
{
    MwBookDialog *self = MW_BOOK_DIALOG(object);
    G_OBJECT_CLASS(mw_book_dialog_parent_class)->constructed(object);
    self->form = (MwForm){self, find, get, set, uses, offers};
    start_request(self, mw_document_get_design(self->document));
    refresh(self);
    gtk_window_set_focus(GTK_WINDOW(self), self->make);
}

static void dispose(GObject *object)
{
    MwBookDialog *self = MW_BOOK_DIALOG(object);
    g_clear_pointer(&self->worker, mw_worker_release);
    g_clear_pointer(&self->opener, mw_opener_free);
    G_OBJECT_CLASS(mw_book_dialog_parent_class)->dispose(object);
    g_clear_pointer(&self->request, mw_book_request_free);
}

static void mw_book_dialog_class_init(MwBookDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwBookDialog, document, MW_TYPE_DOCUMENT);
    written_signal = g_signal_new("written", MW_TYPE_BOOK_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/book-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, MwBookDialog, rows);
    gtk_widget_class_bind_template_child(widget_class, MwBookDialog, make);
    gtk_widget_class_bind_template_child(widget_class, MwBookDialog, clear_own);
    gtk_widget_class_bind_template_child(widget_class, MwBookDialog, own_count);
    gtk_widget_class_bind_template_child(widget_class, MwBookDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, MwBookDialog, work_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_make);
    gtk_widget_class_bind_template_callback(widget_class, on_add_saved);
    gtk_widget_class_bind_template_callback(widget_class, on_add_open);
    gtk_widget_class_bind_template_callback(widget_class, on_clear_own);
    gtk_widget_class_bind_template_callback(widget_class, update_button);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void mw_book_dialog_init(MwBookDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->worker = mw_worker_new(self);
    self->opener = mw_opener_new(GTK_WIDGET(self), on_opened, self);
    mw_work_bar_watch(self->work_bar, self->worker);
    mw_work_bar_watch(self->work_bar, mw_opener_get_worker(self->opener));
    g_signal_connect_object(self->worker, "notify::busy", G_CALLBACK(update_button), self,
                            G_CONNECT_SWAPPED);
}
