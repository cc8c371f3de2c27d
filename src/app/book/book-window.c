#include "book-window.h"

#include "action-handler.h"
#include "bars/work-bar.h"
#include "book-actions.h"
#include "book-forms.h"
#include "book/book-edits.h"
#include "document-window.h"
#include "files/recent-files.h"
#include "form/setting-row.h"
#include "paint/text.h"
#include "toasts.h"

#include <glib/gi18n.h>

struct _MwBookWindow {
    AdwApplicationWindow parent_instance;
    AdwWindowTitle *title;
    AdwSplitButton *open_button;
    GtkStack *tabs;
    GtkDropDown *sections;
    GtkLabel *problem, *picked;
    GtkScrollbar *scrollbar;
    GtkPopover *maze_menu;
    GtkWidget *no_maze, *only_section;
    MwWorkBar *work_bar;
    MwBookParts parts;
    MwForm book_form, section_form, puzzle_form;
    gboolean large, refreshing;
};

G_DEFINE_FINAL_TYPE(MwBookWindow, mw_book_window, ADW_TYPE_APPLICATION_WINDOW)

MwBookWindow *mw_book_window_new(GtkApplication *application)
{
    return g_object_new(MW_TYPE_BOOK_WINDOW, "application", application, NULL);
}

const MwBookParts *mw_book_window_get_parts(MwBookWindow *self)
{
    return &self->parts;
}

/* Fills the drop-down of sections. It is only rebuilt if the names have changed, since the user may
 * have it open. */
static void list_sections(MwBookWindow *self, const MwBook *book)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(self->sections));
    const guint listed = g_list_model_get_n_items(G_LIST_MODEL(list));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    gboolean same = listed == book->sections->len;
    for (guint i = 0; i < book->sections->len; i++) {
        const char *title = mw_book_section(book, i)->rule.title;
        g_autofree char *start = title ? mw_text_start(title, 16) : NULL;
        g_autofree char *name = title ? g_strdup_printf("%u · %s", i + 1, start)
                                      : g_strdup_printf(_("Section %u"), i + 1);
        same = same && g_str_equal(name, gtk_string_list_get_string(list, i));
        g_strv_builder_add(builder, name);
    }
    g_auto(GStrv) names = g_strv_builder_end(builder);
    if (!same)
        gtk_string_list_splice(list, 0, listed, (gconstpointer)names);
    gtk_drop_down_set_selected(self->sections, mw_book_parts_section(&self->parts));
}

/* While a book has only one section, the Book tab also shows that section's main settings. */
static void show_forms(MwBookWindow *self)
{
    mw_form_show(&self->section_form, self->only_section);
    gtk_widget_set_visible(self->only_section,
                           mw_book_parts_book(&self->parts)->sections->len == 1);
    mw_form_show(&self->book_form, gtk_stack_get_child_by_name(self->tabs, "book"));
    mw_form_show(&self->section_form, gtk_stack_get_child_by_name(self->tabs, "section"));
    mw_form_show(&self->puzzle_form, gtk_stack_get_child_by_name(self->tabs, "maze"));
    mw_form_show(&self->book_form, gtk_stack_get_child_by_name(self->tabs, "cover"));
}

static void refresh(MwBookWindow *self)
{
    const MwBookParts *parts = &self->parts;
    if (!parts->files)
        return;
    MwBookLayout *layout = mw_book_document_get_layout(parts->document);
    const char *problem = mw_book_document_get_problem(parts->document);
    MwBookPlace place = {0};
    self->refreshing = TRUE;
    mw_book_view_set_layout(parts->view, layout);
    const MwPuzzle *puzzle = mw_book_parts_picked(parts, &place);
    g_autofree char *heading =
        puzzle ? mw_book_heading(layout->book, mw_book_count_before(layout->book, place), NULL)
               : g_strdup(_("Click a maze"));
    g_autofree char *mazes = g_strdup_printf(ngettext("%u maze", "%u mazes", layout->puzzles->len),
                                             layout->puzzles->len);
    g_autofree char *pages =
        g_strdup_printf(ngettext("%u page", "%u pages", layout->pages->len), layout->pages->len);
    g_autofree char *summary = g_strjoin(" · ", mazes, pages, NULL);
    adw_window_title_set_subtitle(self->title, summary);
    gtk_label_set_text(self->picked, heading);
    gtk_label_set_text(self->problem, problem ? problem : "");
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
    gtk_widget_set_visible(self->no_maze, !puzzle);
    mw_toast_loss(parts->toasts, mw_book_document_get_loss(parts->document), FALSE);
    list_sections(self, layout->book);
    show_forms(self);
    mw_book_update_actions(parts);
    self->refreshing = FALSE;
}

static void update_actions(MwBookWindow *self)
{
    if (self->parts.files)
        mw_book_update_actions(&self->parts);
}

static void on_section_chosen(MwBookWindow *self)
{
    if (!self->refreshing && self->parts.files)
        mw_book_view_pick_section(self->parts.view, gtk_drop_down_get_selected(self->sections));
}

static void update_mode(MwBookWindow *self)
{
    const gboolean cover = g_strcmp0(gtk_stack_get_visible_child_name(self->tabs), "cover") == 0;
    if (!self->parts.files)
        return;
    if (cover)
        mw_book_view_set_mode(self->parts.view, MW_VIEW_COVER);
    else
        mw_book_view_set_mode(self->parts.view, self->large ? MW_VIEW_FACING : MW_VIEW_THUMBNAILS);
}

static void on_menu(MwBookWindow *self, double x, double y)
{
    gtk_popover_set_pointing_to(self->maze_menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(self->maze_menu);
}

MW_ACTION(on_large, MwBookWindow, self)
{
    g_simple_action_set_state(action, value);
    self->large = g_variant_get_boolean(value);
    update_mode(self);
}

MW_ACTION(on_next_volume, MwBookWindow, self)
{
    MwBookWindow *next = mw_book_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    MwSaveable *document = MW_SAVEABLE(next->parts.document);
    mw_book_document_load(next->parts.document,
                          mw_book_next_volume(mw_book_parts_book(&self->parts)));
    MW_SAVEABLE_GET_IFACE(document)->set_saved(document, MW_NEVER_SAVED);
    gtk_window_present(GTK_WINDOW(next));
}

MW_ACTION(on_tab, MwBookWindow, self)
{
    gtk_stack_set_visible_child_name(self->tabs, g_variant_get_string(value, NULL));
}

static gboolean close_request(GtkWindow *window)
{
    if (!mw_file_controller_may_close(MW_BOOK_WINDOW(window)->parts.files))
        return GDK_EVENT_STOP;
    return GTK_WINDOW_CLASS(mw_book_window_parent_class)->close_request(window);
}

static void dispose(GObject *object)
{
    MwBookWindow *self = MW_BOOK_WINDOW(object);
    if (self->parts.files)
        mw_worker_cancel(mw_book_document_get_worker(self->parts.document));
    mw_document_window_tear_down(GTK_WINDOW(self), &self->parts.files);
    g_clear_pointer(&self->parts.exporter, mw_worker_release);
    g_clear_pointer(&self->parts.opener, mw_opener_free);
    G_OBJECT_CLASS(mw_book_window_parent_class)->dispose(object);
}

static void mw_book_window_class_init(MwBookWindowClass *class)
{
    static const char *const shortcuts[][2] = {{"<Control>g", "win.another"},
                                               {"<Control>d", "win.duplicate"},
                                               {"<Control>l", "win.large"}};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    g_type_ensure(MW_TYPE_BOOK_DOCUMENT);
    g_type_ensure(MW_TYPE_BOOK_VIEW);
    g_type_ensure(MW_TYPE_SETTING_ROW);
    g_type_ensure(MW_TYPE_TOAST_OVERLAY);
    g_type_ensure(MW_TYPE_WORK_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/book-window.ui");
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, title);
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, tabs);
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, sections);
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, problem);
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, picked);
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, scrollbar);
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, maze_menu);
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, no_maze);
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, only_section);
    gtk_widget_class_bind_template_child(widget_class, MwBookWindow, work_bar);
    gtk_widget_class_bind_template_child_full(widget_class, "document", FALSE,
                                              offsetof(MwBookWindow, parts.document));
    gtk_widget_class_bind_template_child_full(widget_class, "view", FALSE,
                                              offsetof(MwBookWindow, parts.view));
    gtk_widget_class_bind_template_child_full(widget_class, "toasts", FALSE,
                                              offsetof(MwBookWindow, parts.toasts));
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, update_mode);
    gtk_widget_class_bind_template_callback(widget_class, on_section_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_menu);
    mw_document_window_add_shortcuts(widget_class, shortcuts, G_N_ELEMENTS(shortcuts));
}

static void watch_workers(MwBookWindow *self)
{
    const MwBookParts *parts = &self->parts;
    MwWorker *const workers[] = {mw_book_document_get_worker(parts->document), parts->exporter,
                                 mw_opener_get_worker(parts->opener),
                                 mw_file_controller_get_saver(parts->files),
                                 mw_file_controller_get_reader(parts->files)};
    for (guint i = 0; i < G_N_ELEMENTS(workers); i++) {
        mw_work_bar_watch(self->work_bar, workers[i]);
        g_signal_connect_object(workers[i], "notify::busy", G_CALLBACK(update_actions), self,
                                G_CONNECT_SWAPPED);
    }
}

static void mw_book_window_init(MwBookWindow *self)
{
    static const GActionEntry entries[] = {
        {.name = "large", .state = "false", .change_state = on_large},
        {.name = "tab", .activate = on_tab, .parameter_type = "s"},
        {.name = "next-volume", .activate = on_next_volume}};
    MwBookParts *parts = &self->parts;
    gtk_widget_init_template(GTK_WIDGET(self));
    parts->window = GTK_WIDGET(self);
    self->book_form = mw_whole_book_form(parts);
    self->section_form = mw_section_form(parts);
    self->puzzle_form = mw_puzzle_form(parts);
    parts->files = mw_document_window_set_up(GTK_WINDOW(self), MW_SAVEABLE(parts->document),
                                             self->title, parts->toasts);
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    mw_book_add_actions(parts);
    watch_workers(self);
    adw_split_button_set_menu_model(self->open_button, mw_recent_menu());
    gtk_scrollbar_set_adjustment(self->scrollbar, mw_book_view_get_adjustment(parts->view));
    g_signal_connect_object(parts->document, "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(parts->document, "notice", G_CALLBACK(mw_toast), parts->toasts,
                            G_CONNECT_SWAPPED);
    refresh(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(parts->view));
}
