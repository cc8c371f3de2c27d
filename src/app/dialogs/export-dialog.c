#include "export-dialog.h"

#include "bars/work-bar.h"
#include "batch.h"
#include "document/live-analysis.h"
#include "files/file-chooser.h"
#include "files/file-controller.h"
#include "form/document-form.h"
#include "form/setting-row.h"
#include "message-dialogs.h"
#include "object-property.h"
#include "preferences.h"
#include "preview.h"

typedef enum {
    PUZZLE,
    ANSWER,
    BOTH,
} Content;

struct _MwExportDialog {
    AdwWindow parent_instance;
    GtkWidget *rows, *export, *unsolvable;
    MwPreview *preview;
    MwWorkBar *work_bar;
    MwDocument *document;
    MwLiveAnalysis *analysis;
    MwFileController *files;
    MwWorker *worker;
    MwForm form, document_form;
    MwExportOptions options;
    Content content;
    gboolean with_tile_set;
};

G_DEFINE_FINAL_TYPE(MwExportDialog, mw_export_dialog, ADW_TYPE_WINDOW)

static guint written_signal;

static MW_DEFINE_CHOICES(content_choice, {"puzzle", N_("Puzzle"), NULL},
                         {"answer", N_("Answer"), NULL},
                         {"both", N_("Both"),
                          N_("Two files: the puzzle, and its answer beside it")})

    static const MwSetting dialog_settings[] = {
        {MW_SETTING(MwExportDialog, content, "content", choice, "puzzle", N_("Content"),
                    N_("The puzzle, the maze with its solution, or both")),
         .choices = content_choice},
        {MW_SETTING(MwExportDialog, with_tile_set, "with-tile-set", flag, "true",
                    N_("Tile Set Image"),
                    N_("Write the tiles as an image beside the map, which game engines need")),
         .needs = {MW_IF_MAP}}};
static MW_DEFINE_SCHEMA(dialog_schema, MwExportDialog, "Dialog", dialog_settings);

/* These settings belong to the dialog, and are stored in the preferences. All other rows change the
 * document. */
static const char *const own_settings[] = {
    "format",     "dpi",       "content",       "wall-ring", "passage-tiles",
    "wall-tiles", "tile-size", "with-tile-set", "c-name",    NULL};

static const MwDesign *design_of(const MwExportDialog *self)
{
    return mw_document_get_design(self->document);
}

static const MwSetting *find(gpointer data G_GNUC_UNUSED, const char *name)
{
    if (!g_strv_contains(own_settings, name))
        return mw_design_find_setting(name);
    const MwSetting *own = mw_schema_find(&dialog_schema, name);
    return own ? own : mw_schema_find(&mw_export_schema, name);
}

static gpointer values_of(MwExportDialog *self, const char *name)
{
    return mw_schema_find(&dialog_schema, name) ? (gpointer)self : &self->options;
}

static char *get(gpointer data, const char *name)
{
    MwExportDialog *self = data;
    if (!g_strv_contains(own_settings, name))
        return self->document_form.get(self->document_form.data, name);
    return mw_setting_format(find(self, name), values_of(self, name));
}

static void update_warning(MwExportDialog *self)
{
    gtk_widget_set_visible(self->unsolvable, mw_live_analysis_is_unsolvable(self->analysis));
}

static void refresh(MwExportDialog *self)
{
    self->options.solution = self->content == ANSWER;
    mw_form_show(&self->form, self->rows);
    mw_preview_show_export(self->preview, design_of(self), self->options);
}

static gboolean set(gpointer data, const char *name, const char *text, GError **error)
{
    MwExportDialog *self = data;
    if (!g_strv_contains(own_settings, name))
        return self->document_form.set(self->document_form.data, name, text, error);
    if (!mw_setting_parse(find(self, name), values_of(self, name), text, error))
        return FALSE;
    g_autofree char *key = g_strconcat("export-", name, NULL);
    g_settings_set_string(mw_preferences(), key, text);
    refresh(self);
    return TRUE;
}

static gboolean uses(gpointer data, const char *name)
{
    const MwExportDialog *self = data;
    MwSettingContext context = mw_setting_context_of(design_of(self));
    context.format = mw_format_traits(self->options.format);
    context.solution = self->content != PUZZLE;
    const MwSetting *setting = find(data, name);
    if (setting->traits & MW_NOT_FOR_FABRICATION &&
        context.format & (MW_SHOWS_OUTLINES | MW_SHOWS_SOLID))
        return FALSE;
    return !mw_setting_context_find_unmet(&context, setting);
}

static gboolean offers(gpointer data, const char *name, guint choice)
{
    const MwExportDialog *self = data;
    if (!g_str_equal(name, "format"))
        return g_strv_contains(own_settings, name) ||
               self->document_form.offers(self->document_form.data, name, choice);
    return choice != MW_FORMAT_MZW && choice != MW_FORMAT_TILE_SET &&
           mw_format_holds(choice, design_of(self)->maze->grid->kind);
}

typedef struct {
    MwDesign *design;
    GArray *destinations;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    mw_design_free(job->design);
    g_array_unref(job->destinations);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    const Job *job = data;
    return mw_write_design(job->design, job->destinations, NULL, progress, error);
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwExportDialog *self = owner;
    const Job *job = data;
    if (error) {
        mw_tell(GTK_WIDGET(self), _("Could Not Export"), error->message);
        return;
    }
    const MwDestination *files = (void *)job->destinations->data;
    g_signal_emit(self, written_signal, 0, files[0].path,
                  job->destinations->len > 1 ? files[job->destinations->len - 1].path : NULL);
    gtk_window_destroy(GTK_WINDOW(self));
}

static const char *answer_suffix(void)
{
    /* Translators: this is added to the name of the puzzle's file. */
    return _("-answer");
}

static GArray *list_destinations(const MwExportDialog *self, const char *path)
{
    GArray *destinations = mw_destinations_new();
    g_autofree char *answer = mw_path_with_suffix(path, answer_suffix());
    g_autofree char *tiles = mw_path_with_suffix(path, "-tiles");
    const char *dot = strrchr(tiles, '.');
    g_autofree char *image = g_strdup_printf("%.*s.png", (int)(dot ? dot - tiles : -1), tiles);
    MwExportOptions options = self->options;
    options.format = mw_format_for_typed_name(path, options.format);
    options.tile_set = self->with_tile_set ? g_intern_string(image) : NULL;
    mw_destinations_add(destinations, path, options);
    options.solution = TRUE;
    if (self->content == BOTH)
        mw_destinations_add(destinations, answer, options);
    return destinations;
}

static GStrv list_files(gpointer data, const char *path)
{
    g_autoptr(GArray) destinations = list_destinations(data, path);
    GStrv files = g_new0(char *, destinations->len + 1);
    for (guint i = 0; i < destinations->len; i++)
        files[i] = g_strdup(g_array_index(destinations, MwDestination, i).path);
    return files;
}

static void on_chosen(gpointer data, const char *path)
{
    static const MwWork work = {run_job, finish_job, job_free};
    MwExportDialog *self = data;

    Job *job = g_new(Job, 1);
    *job = (Job){mw_design_copy(design_of(self)), list_destinations(self, path)};
    mw_worker_start(self->worker, &work, job, _("Exporting…"));
}

static void on_export(MwExportDialog *self)
{
    const char *name = mw_file_controller_suggest_name(self->files);

    mw_choose_to_save(GTK_WIDGET(self),
                      (MwSaveRequest){_("Export"), name, mw_format_extension(self->options.format),
                                      NULL, list_files, mw_names_a_format,
                                      self->content == ANSWER ? answer_suffix() : NULL},
                      on_chosen, self);
}

static void update_button(MwExportDialog *self)
{
    gtk_widget_set_sensitive(self->export, !mw_preview_has_failed(self->preview) &&
                                               !mw_worker_is_busy(self->worker));
}

static void constructed(GObject *object)
{
    MwExportDialog *self = MW_EXPORT_DIALOG(object);
    G_OBJECT_CLASS(mw_export_dialog_parent_class)->constructed(object);
    self->document_form = mw_document_form(self->document);
    self->form = (MwForm){
        .data = self, .find = find, .get = get, .set = set, .uses = uses, .offers = offers};
    mw_settings_init(&mw_export_schema, &self->options);
    for (const char *const *name = own_settings; *name; name++) {
        g_autofree char *key = g_strconcat("export-", *name, NULL);
        g_autofree char *text = g_settings_get_string(mw_preferences(), key);
        mw_setting_parse(find(self, *name), values_of(self, *name), text, NULL);
    }
    if (!offers(self, "format", self->options.format))
        self->options.format = MW_FORMAT_PDF;
    g_signal_connect_object(self->document, "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->analysis, "updated", G_CALLBACK(update_warning), self,
                            G_CONNECT_SWAPPED);
    update_warning(self);
    refresh(self);
    gtk_window_set_focus(GTK_WINDOW(self), self->export);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&MW_EXPORT_DIALOG(object)->worker, mw_worker_release);
    G_OBJECT_CLASS(mw_export_dialog_parent_class)->dispose(object);
}

static void mw_export_dialog_class_init(MwExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwExportDialog, document, MW_TYPE_DOCUMENT);
    MW_OBJECT_PROPERTY(class, MwExportDialog, analysis, MW_TYPE_LIVE_ANALYSIS);
    MW_OBJECT_PROPERTY(class, MwExportDialog, files, MW_TYPE_FILE_CONTROLLER);
    written_signal = g_signal_new("written", MW_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(MW_TYPE_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/export-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, MwExportDialog, rows);
    gtk_widget_class_bind_template_child(widget_class, MwExportDialog, unsolvable);
    gtk_widget_class_bind_template_child(widget_class, MwExportDialog, export);
    gtk_widget_class_bind_template_child(widget_class, MwExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, MwExportDialog, work_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
    gtk_widget_class_bind_template_callback(widget_class, update_button);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void mw_export_dialog_init(MwExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->worker = mw_worker_new(self);
    mw_work_bar_watch(self->work_bar, self->worker);
    g_signal_connect_object(self->worker, "notify::busy", G_CALLBACK(update_button), self,
                            G_CONNECT_SWAPPED);
}
