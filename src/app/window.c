#include "window.h"

#include "preferences.h"
#include "recent.h"
#include "sidebar.h"
#include "status-bar.h"
#include "tool-bar.h"
#include "window-actions.h"

struct _MwWindow {
    AdwApplicationWindow parent_instance;
    AdwWindowTitle *title;
    AdwSplitButton *open_button;
    GtkMenuButton *menu_button;
    GMenuModel *main_menu;
    AdwToastOverlay *toasts;
    MwSidebar *sidebar;
    MwToolBar *tool_bar;
    MwCanvas *canvas;
    MwStatusBar *status_bar;
    MwDocument *document;
    MwGauge *gauge;
    MwFiling *filing;
    MwWorker *worker;
};

G_DEFINE_FINAL_TYPE(MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

MwWindow *mw_window_new(GtkApplication *application)
{
    return g_object_new(MW_TYPE_WINDOW, "application", application, NULL);
}

MwDocument *mw_window_get_document(MwWindow *self)
{
    return self->document;
}

MwGauge *mw_window_get_gauge(MwWindow *self)
{
    return self->gauge;
}

MwCanvas *mw_window_get_canvas(MwWindow *self)
{
    return self->canvas;
}

MwFiling *mw_window_get_filing(MwWindow *self)
{
    return self->filing;
}

MwWorker *mw_window_get_worker(MwWindow *self)
{
    return self->worker;
}

static AdwToast *toast_new(const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    adw_toast_set_timeout(toast, 3 + (guint)g_utf8_strlen(text, -1) / 15);
    return toast;
}

void mw_window_toast(MwWindow *self, const char *text)
{
    adw_toast_overlay_add_toast(self->toasts, toast_new(text));
}

void mw_window_toast_written(MwWindow *self, const char *path, const char *second_path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *second = second_path ? g_filename_display_basename(second_path) : NULL;
    g_autofree char *text = second ? g_strdup_printf(_("Written to “%s” and “%s”"), name, second)
                                   : g_strdup_printf(_("Written to “%s”"), name);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    AdwToast *toast = toast_new(text);
    adw_toast_set_button_label(toast, _("Open"));
    adw_toast_set_action_name(toast, "win.launch");
    adw_toast_set_action_target(toast, "s", uri);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

gboolean mw_window_is_unsolvable(MwWindow *self)
{
    const MwMaze *maze = mw_document_get_maze(self->document);
    return mw_gauge_is_current(self->gauge) &&
           mw_gauge_get_analysis(self->gauge)->solution->len == 0 &&
           maze->ends[MW_ENTRY] != MW_NO_EDGE && maze->ends[MW_EXIT] != MW_NO_EDGE;
}

char *mw_window_suggest_name(MwWindow *self)
{
    const MwDesign *design = mw_document_get_design(self->document);
    const char *name = mw_filing_get_name(self->filing);
    return g_strdup(name                 ? name
                    : design->page.title ? design->page.title
                                         : design->recipe.shape_text);
}

static void update_title(MwWindow *self)
{
    const char *name = mw_filing_get_name(self->filing);
    g_autofree char *title = g_strconcat(mw_document_is_modified(self->document) ? "• " : "",
                                         name ? name : _("Untitled Maze"), NULL);
    g_autofree char *whole = g_strconcat(title, " – Mazewright", NULL);
    adw_window_title_set_title(self->title, title);
    gtk_window_set_title(GTK_WINDOW(self), whole);
}

static gboolean on_drop(MwWindow *self, const GValue *value)
{
    if (G_VALUE_HOLDS_STRING(value)) {
        mw_filing_open_text(self->filing, g_value_get_string(value));
        return TRUE;
    }
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
        mw_filing_open_file(self->filing, file->data);
    return TRUE;
}

static void accept_drops(MwWindow *self)
{
    GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
}

/* The menu is built when it is first opened, which keeps the start quick. */
static void provide_menu(GtkMenuButton *button, gpointer data)
{
    MwWindow *self = data;
    if (gtk_menu_button_get_popover(button))
        return;
    gtk_menu_button_set_menu_model(button, self->main_menu);
    /* GTK leaves the focus in a submenu that has closed, where no key reaches the window. */
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed",
                            G_CALLBACK(gtk_widget_grab_focus), self->canvas,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static gboolean close_request(GtkWindow *window)
{
    MwWindow *self = MW_WINDOW(window);
    int width = 0;
    int height = 0;
    if (!mw_filing_may_close(self->filing))
        return GDK_EVENT_STOP;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(mw_preferences(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(mw_preferences(), "window-maximized", gtk_window_is_maximized(window));
    return GTK_WINDOW_CLASS(mw_window_parent_class)->close_request(window);
}

static void restore_size(GtkWindow *window)
{
    int width = 0;
    int height = 0;
    g_settings_get(mw_preferences(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(window, width, height);
    if (g_settings_get_boolean(mw_preferences(), "window-maximized"))
        gtk_window_maximize(window);
}

static void dispose(GObject *object)
{
    MwWindow *self = MW_WINDOW(object);
    if (self->document) {
        /* Widgets that lose the focus on their way out may still change the document. */
        g_signal_handlers_disconnect_by_data(self->document, self);
        mw_worker_cancel(mw_document_get_worker(self->document));
    }
    g_clear_pointer(&self->filing, mw_filing_free);
    g_clear_pointer(&self->worker, mw_worker_release);
    G_OBJECT_CLASS(mw_window_parent_class)->dispose(object);
    g_clear_object(&self->gauge);
    g_clear_object(&self->document);
}

static void mw_window_class_init(MwWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    g_type_ensure(MW_TYPE_SIDEBAR);
    g_type_ensure(MW_TYPE_TOOL_BAR);
    g_type_ensure(MW_TYPE_CANVAS);
    g_type_ensure(MW_TYPE_STATUS_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/window.ui");
    gtk_widget_class_bind_template_child(widget_class, MwWindow, title);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, tool_bar);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, canvas);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, status_bar);
    mw_window_add_shortcuts(widget_class);
}

static void mw_window_init(MwWindow *self)
{
    self->document = mw_document_new();
    self->gauge = mw_gauge_new(self->document);
    self->worker = mw_worker_new(self);
    self->filing = mw_filing_new(self, self->document);
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_split_button_set_menu_model(self->open_button, mw_recent_menu());
    mw_sidebar_attach(self->sidebar, self->document);
    mw_canvas_attach(self->canvas, self->document, self->gauge);
    mw_status_bar_attach(self->status_bar, self);
    mw_window_add_actions(self);
    mw_tool_bar_attach(self->tool_bar, self);
    gtk_menu_button_set_create_popup_func(self->menu_button, provide_menu, self, NULL);
    accept_drops(self);
    restore_size(GTK_WINDOW(self));
    g_signal_connect_object(self->document, "changed", G_CALLBACK(update_title), self,
                            G_CONNECT_SWAPPED);
    update_title(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->canvas));
}
