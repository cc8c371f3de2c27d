#include "window.h"

#include "bars/notice.h"
#include "bars/sidebar.h"
#include "bars/status-bar.h"
#include "bars/tool-bar.h"
#include "bars/tool-strip.h"
#include "document-window.h"
#include "files/recent-files.h"
#include "preferences.h"
#include "toasts.h"

struct _MwWindow {
    AdwApplicationWindow parent_instance;
    AdwWindowTitle *title;
    AdwSplitButton *open_button;
    GtkMenuButton *menu_button;
    GMenuModel *main_menu;
    MwStatusBar *status_bar;
    MwSidebar *sidebar;
    AdwFlap *flap;

    MwWindowParts parts;
};

G_DEFINE_FINAL_TYPE(MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

MwWindow *mw_window_new(GtkApplication *application)
{
    return g_object_new(MW_TYPE_WINDOW, "application", application, NULL);
}

const MwWindowParts *mw_window_get_parts(MwWindow *self)
{
    return &self->parts;
}

void mw_window_begin(MwWindow *self, MwTemplateKind kind)
{
    g_autoptr(GError) error = NULL;
    MwDesign *design = mw_example_new(mw_template(kind)->settings, &error);
    if (!design) {
        mw_toast(self->parts.toasts, error->message);
        return;
    }
    mw_document_load(self->parts.document, design);
    mw_sidebar_show_template(self->sidebar, kind);
    /* The export format of the previous maze may not suit this template, so use the template's. */
    g_settings_reset(mw_preferences(), "export-content");
    g_settings_set_string(mw_preferences(), "export-format",
                          mw_format_choice(mw_template(kind)->format)->name);
    g_action_group_change_action_state(G_ACTION_GROUP(self), "page",
                                       g_variant_new_boolean(mw_template(kind)->shows_page));
    adw_flap_set_reveal_flap(self->flap, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->parts.canvas));
    mw_sidebar_focus_text(self->sidebar);
}

static void show_loss(MwWindow *self)
{
    g_autofree char *text = mw_document_describe_loss(self->parts.document);
    mw_toast_loss(self->parts.toasts, text, mw_document_can_keep_edits(self->parts.document));
}

static void add_file_controller(MwWindow *self)
{
    MwFileController *files = self->parts.files = mw_document_window_set_up(
        GTK_WINDOW(self), MW_SAVEABLE(self->parts.document), self->title, self->parts.toasts);
    mw_status_bar_watch(self->status_bar, mw_file_controller_get_saver(files));
    mw_status_bar_watch(self->status_bar, mw_file_controller_get_reader(files));
}

/* The menu is built when it is first opened, so that the editor starts quickly. */
static void provide_menu(GtkMenuButton *button, gpointer data)
{
    MwWindow *self = data;
    if (gtk_menu_button_get_popover(button))
        return;
    gtk_menu_button_set_menu_model(button, self->main_menu);
    /* GTK leaves the focus in a submenu that has closed, where no key reaches the window. */
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed",
                            G_CALLBACK(gtk_widget_grab_focus), self->parts.canvas,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static gboolean close_request(GtkWindow *window)
{
    MwWindow *self = MW_WINDOW(window);
    int width = 0;
    int height = 0;
    if (!mw_file_controller_may_close(self->parts.files))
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
    if (self->parts.files) {

        g_signal_handlers_disconnect_by_data(self->parts.document, &self->parts);
        mw_worker_cancel(mw_document_get_worker(self->parts.document));
    }
    mw_document_window_tear_down(GTK_WINDOW(self), &self->parts.files);

    g_clear_pointer(&self->parts.worker, mw_worker_release);
    G_OBJECT_CLASS(mw_window_parent_class)->dispose(object);
}

static void mw_window_class_init(MwWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    g_type_ensure(MW_TYPE_DOCUMENT);
    g_type_ensure(MW_TYPE_LIVE_ANALYSIS);
    g_type_ensure(MW_TYPE_SIDEBAR);
    g_type_ensure(MW_TYPE_TOOL_BAR);
    g_type_ensure(MW_TYPE_TOOL_STRIP);
    g_type_ensure(MW_TYPE_NOTICE);
    g_type_ensure(MW_TYPE_CANVAS);
    g_type_ensure(MW_TYPE_STATUS_BAR);
    g_type_ensure(MW_TYPE_TOAST_OVERLAY);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/window.ui");
    gtk_widget_class_bind_template_child(widget_class, MwWindow, title);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, main_menu);
    gtk_widget_class_bind_template_child_full(widget_class, "document", FALSE,
                                              offsetof(MwWindow, parts.document));
    gtk_widget_class_bind_template_child_full(widget_class, "analysis", FALSE,
                                              offsetof(MwWindow, parts.analysis));
    gtk_widget_class_bind_template_child_full(widget_class, "canvas", FALSE,
                                              offsetof(MwWindow, parts.canvas));
    gtk_widget_class_bind_template_child_full(widget_class, "toasts", FALSE,
                                              offsetof(MwWindow, parts.toasts));
    gtk_widget_class_bind_template_child(widget_class, MwWindow, status_bar);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, MwWindow, flap);
    mw_window_add_shortcuts(widget_class);
}

static void mw_window_init(MwWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->parts.window = GTK_WIDGET(self);
    self->parts.worker = mw_worker_new(self->parts.toasts);
    add_file_controller(self);
    mw_status_bar_watch(self->status_bar, self->parts.worker);
    mw_window_add_actions(&self->parts);
    adw_split_button_set_menu_model(self->open_button, mw_recent_menu());
    gtk_menu_button_set_create_popup_func(self->menu_button, provide_menu, self, NULL);

    restore_size(GTK_WINDOW(self));
    g_signal_connect_object(self->parts.document, "changed", G_CALLBACK(show_loss), self,
                            G_CONNECT_SWAPPED);

    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->parts.canvas));
}
