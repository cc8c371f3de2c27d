#include "list-dialog.h"

#include "bars/work-bar.h"
#include "book/book-edits.h"
#include "book/filler.h"
#include "files/file-chooser.h"
#include "import/table.h"
#include "input-file.h"

#include <glib/gi18n.h>

/* A GtkTextView takes seconds to show more text than this. */
#define MOST_SHOWN_BYTES ((gsize)2 << 20)

struct _MwListDialog {
    AdwWindow parent_instance;
    GtkTextBuffer *lines;
    GtkLabel *advice, *status;
    GtkWidget *text, *add, *options_box;
    GtkFlowBox *options;  /* a check button for each column that can act as an option */
    GHashTable *unticked; /* the headings of those that the user has turned off */
    MwWorkBar *work_bar;
    const MwBookParts *parts;
    MwWorker *worker;
    char *folder; /* of the table that was opened */
};

G_DEFINE_FINAL_TYPE(MwListDialog, mw_list_dialog, ADW_TYPE_WINDOW)

static gboolean makes_sheets(const MwListDialog *self)
{
    return mw_book_parts_book(self->parts)->setup.layout == MW_LAYOUT_SHEETS;
}

static void set_status(MwListDialog *self, const char *text, gboolean is_error)
{
    gtk_label_set_text(self->status, text);
    gtk_widget_set_css_classes(GTK_WIDGET(self->status),
                               (const char *[]){is_error ? "error" : "dim-label", NULL});
}

static MwList *read_lines(const MwListDialog *self, GError **error)
{
    g_autofree char *text = NULL;
    g_object_get(self->lines, "text", &text, NULL);
    return mw_list_from_lines(text, self->folder, error);
}

static gboolean keep_ticked(const MwListDialog *self, MwList *list, GError **error)
{
    g_auto(GStrv) headings = mw_list_option_headings(list);
    g_autoptr(GPtrArray) ticked = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (char **heading = headings; *heading; heading++) {
        if (!g_hash_table_contains(self->unticked, *heading))
            g_ptr_array_add(ticked, *heading);
    }
    /* The images of a folder have no heading, and are always used. */
    return !*headings || (mw_list_keep_options(list, (gconstpointer)ticked->pdata, error) &&
                          mw_list_check_options(list, error));
}

static void show_count(MwListDialog *self, const MwList *list)
{
    const guint rows = list ? mw_list_count(list) : 0;
    g_autoptr(GString) status = g_string_new(NULL);
    g_string_printf(status, ngettext("%u maze", "%u mazes", rows), rows);
    for (guint i = 0; list && mw_list_omissions(list)[i]; i++)
        g_string_append_printf(status, "\n%s", mw_list_omissions(list)[i]);
    set_status(self, status->str, FALSE);
}

static void on_option_toggled(MwListDialog *self, GtkCheckButton *button)
{
    const char *heading = gtk_check_button_get_label(button);
    g_autoptr(MwList) list = read_lines(self, NULL);
    if (gtk_check_button_get_active(button))
        g_hash_table_remove(self->unticked, heading);
    else
        g_hash_table_add(self->unticked, g_strdup(heading));
    show_count(self, list);
}

static void show_options(MwListDialog *self, const MwList *list)
{
    g_auto(GStrv) headings = list ? mw_list_option_headings(list) : g_new0(char *, 1);
    for (GtkFlowBoxChild *old; (old = gtk_flow_box_get_child_at_index(self->options, 0));)
        gtk_flow_box_remove(self->options, GTK_WIDGET(old));
    for (char **heading = headings; *heading; heading++) {
        GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", *heading, "active",
                                         !g_hash_table_contains(self->unticked, *heading), NULL);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_option_toggled), self);
        gtk_flow_box_append(self->options, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button,
                                                        "focusable", FALSE, NULL));
    }
    gtk_widget_set_visible(self->options_box, *headings != NULL);
}

static void on_lines_changed(MwListDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MwList) list = read_lines(self, &error);
    if (!list && gtk_text_buffer_get_char_count(self->lines) > 0)
        set_status(self, error->message, TRUE);
    else
        show_count(self, list);
    show_options(self, list);
    gtk_widget_set_sensitive(self->add, list != NULL);
}

typedef struct {
    MwBook *book; /* with the new section */
    guint section;
    MwList *list;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    mw_book_free(job->book);
    mw_list_free(job->list);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    const Job *job = data;
    return mw_book_fill_section(job->book, job->section, (MwFilling){.list = job->list}, progress,
                                error);
}

/* If the book is still new and untouched, the list replaces its mazes instead of being added to
 * them. */
static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwListDialog *self = owner;
    const Job *job = data;
    const MwBookParts *parts = self->parts;
    if (error) {
        set_status(self, error->message, TRUE);
        return;
    }
    MwBook *book = mw_book_copy(mw_book_parts_book(parts));
    MwSaveable *document = MW_SAVEABLE(parts->document);
    if (!mw_file_controller_get_name(parts->files) &&
        !MW_SAVEABLE_GET_IFACE(document)->is_modified(document))
        g_ptr_array_set_size(book->sections, 0);
    const guint index = MIN(job->section, book->sections->len);
    g_ptr_array_insert(book->sections, (int)index,
                       mw_section_copy(mw_book_section(job->book, job->section)));
    mw_book_document_change(parts->document, book, NULL);
    mw_book_view_pick_section(parts->view, index);
    gtk_window_destroy(GTK_WINDOW(self));
}

/* Starts making the mazes of the list, and takes ownership of it. If `list` is NULL, shows the
 * error instead. */
static void start(MwListDialog *self, MwList *list, const GError *error)
{
    static const MwWork work = {run_job, finish_job, job_free};
    g_autoptr(GError) cause = NULL;
    if (!list || !keep_ticked(self, list, &cause)) {
        set_status(self, list ? cause->message : error->message, TRUE);
        g_clear_pointer(&list, mw_list_free);
        return;
    }
    Job *job = g_new(Job, 1);
    *job = (Job){mw_book_copy(mw_book_parts_book(self->parts)),
                 mw_book_parts_section(self->parts) + 1, list};
    MwSection *section = mw_section_new_like(mw_book_section(job->book, job->section - 1));
    if (makes_sheets(self))
        mw_list_use_names_as_titles(list);
    else
        mw_list_use_names(list);
    section->rule.count = mw_list_count(list);
    section->rule.themes = FALSE;
    g_ptr_array_insert(job->book->sections, (int)job->section, section);
    mw_worker_start(self->worker, &work, job, _("Making the mazes…"));
}

static void on_add(MwListDialog *self)
{
    g_autoptr(GError) error = NULL;
    MwList *list = read_lines(self, &error);
    start(self, list, error);
}

static void on_folder_chosen(gpointer self, const char *path)
{
    g_autoptr(GError) error = NULL;
    MwList *list = mw_list_read(path, "{name}", &error);
    start(self, list, error);
}

static void on_table_chosen(gpointer data, const char *path)
{
    MwListDialog *self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = mw_input_read(path, &error);
    if (bytes && g_bytes_get_size(bytes) > MOST_SHOWN_BYTES) {
        on_folder_chosen(self, path);
        return;
    }
    g_autofree char *text = bytes ? mw_table_decode(bytes, &error) : NULL;
    if (!text) {
        set_status(self, error->message, TRUE);
        return;
    }
    g_free(self->folder);
    self->folder = g_path_get_dirname(path);
    gtk_text_buffer_set_text(self->lines, text, -1);
}

static void on_open_table(MwListDialog *self)
{
    mw_choose_to_open(GTK_WIDGET(self), MW_OPEN_LIST, on_table_chosen, self);
}

static void on_open_folder(MwListDialog *self)
{
    mw_choose_to_open(GTK_WIDGET(self), MW_OPEN_FOLDER, on_folder_chosen, self);
}

void mw_list_dialog_present(const MwBookParts *parts)
{
    MwListDialog *self = g_object_new(MW_TYPE_LIST_DIALOG, "transient-for", parts->window, NULL);
    self->parts = parts;
    if (makes_sheets(self))
        gtk_label_set_text(self->advice, _("Paste names, one a line, or open a class list. Each "
                                           "name gets a sheet with a maze of its own."));
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->text);
}

static void dispose(GObject *object)
{
    MwListDialog *self = MW_LIST_DIALOG(object);
    g_clear_pointer(&self->worker, mw_worker_release);
    g_clear_pointer(&self->folder, g_free);
    g_clear_pointer(&self->unticked, g_hash_table_unref);
    G_OBJECT_CLASS(mw_list_dialog_parent_class)->dispose(object);
}

static void mw_list_dialog_class_init(MwListDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(MW_TYPE_WORK_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/list-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, MwListDialog, lines);
    gtk_widget_class_bind_template_child(widget_class, MwListDialog, advice);
    gtk_widget_class_bind_template_child(widget_class, MwListDialog, status);
    gtk_widget_class_bind_template_child(widget_class, MwListDialog, add);
    gtk_widget_class_bind_template_child(widget_class, MwListDialog, text);
    gtk_widget_class_bind_template_child(widget_class, MwListDialog, options);
    gtk_widget_class_bind_template_child(widget_class, MwListDialog, options_box);
    gtk_widget_class_bind_template_child(widget_class, MwListDialog, work_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_lines_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_open_table);
    gtk_widget_class_bind_template_callback(widget_class, on_open_folder);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void mw_list_dialog_init(MwListDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->unticked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->worker = mw_worker_new(self);
    mw_work_bar_watch(self->work_bar, self->worker);
    on_lines_changed(self);
}
