#include "document-window.h"

#include "action-handler.h"
#include "files/file-chooser.h"
#include "toasts.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWindow *window;
    MwSaveable *document;
    MwFileController *files;
    AdwWindowTitle *title;
    MwToastOverlay *toasts;
    guint logout_inhibitor;
} Common;

/* With unsaved work, the session asks before it logs out. */
static void inhibit_logout(Common *common, gboolean wanted)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    if (wanted && !common->logout_inhibitor) {
        common->logout_inhibitor =
            gtk_application_inhibit(application, common->window, GTK_APPLICATION_INHIBIT_LOGOUT,
                                    _("There are unsaved changes"));
    } else if (!wanted && common->logout_inhibitor) {
        gtk_application_uninhibit(application, common->logout_inhibitor);
        common->logout_inhibitor = 0;
    }
}

void mw_enable_action(gpointer window, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, name)), enabled);
}

void mw_present_wide_dialog(GtkWindow *dialog, int height)
{
    const int available = gtk_widget_get_width(GTK_WIDGET(gtk_window_get_transient_for(dialog)));
    gtk_window_set_default_size(dialog, CLAMP(available - 30, 560, 860), height);
    gtk_window_present(dialog);
}

static void on_changed(Common *common)
{
    const MwSaveableInterface *kind = MW_SAVEABLE_GET_IFACE(common->document);
    const gboolean unsaved = mw_file_controller_has_unsaved_work(common->files);
    const char *name = mw_file_controller_get_name(common->files);
    g_autofree char *title =
        g_strconcat(unsaved ? "• " : "", name ? name : _(kind->untitled), NULL);
    g_autofree char *whole = g_strconcat(title, " – Mazewright", NULL);
    adw_window_title_set_title(common->title, title);
    gtk_window_set_title(common->window, whole);
    inhibit_logout(common, unsaved);
    mw_enable_action(common->window, "undo", kind->can_step(common->document, FALSE));
    mw_enable_action(common->window, "redo", kind->can_step(common->document, TRUE));
}

static void open_path(gpointer files, const char *path)
{
    mw_file_controller_open_path(files, path);
}

static void on_open(GSimpleAction *action G_GNUC_UNUSED, GVariant *uri, gpointer data)
{
    const Common *common = data;
    g_autoptr(GFile) file = uri ? g_file_new_for_uri(g_variant_get_string(uri, NULL)) : NULL;
    if (file)
        mw_file_controller_open_file(common->files, file);
    else
        mw_choose_to_open(GTK_WIDGET(common->window), MW_OPEN_MAZES, open_path, common->files);
}

static void on_save(GSimpleAction *action, GVariant *value G_GNUC_UNUSED, gpointer data)
{
    const Common *common = data;
    if (mw_action_is_named(action, "save"))
        mw_file_controller_save(common->files);
    else
        mw_file_controller_save_as(common->files);
}

static void on_step(GSimpleAction *action, GVariant *value G_GNUC_UNUSED, gpointer data)
{
    const Common *common = data;
    MW_SAVEABLE_GET_IFACE(common->document)
        ->step(common->document, mw_action_is_named(action, "redo"));
}

static void on_launch(GSimpleAction *action G_GNUC_UNUSED, GVariant *uri, gpointer common)
{
    gtk_show_uri(((const Common *)common)->window, g_variant_get_string(uri, NULL),
                 GDK_CURRENT_TIME);
}

static void on_toast(GSimpleAction *action G_GNUC_UNUSED, GVariant *text, gpointer common)
{
    mw_toast(((const Common *)common)->toasts, g_variant_get_string(text, NULL));
}

/* The shortcuts window is built on demand. Otherwise GTK would build one with every window, which
 * is slow. */
static void on_shortcuts(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED,
                         gpointer common)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/mazewright/Mazewright/shortcuts.ui");
    GtkWindow *list = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(list, ((const Common *)common)->window);
    gtk_window_present(list);
}

static gboolean on_drop(const Common *common, const GValue *value)
{
    mw_file_controller_open_value(common->files, value);
    return TRUE;
}

static void accept_drops(Common *common)
{
    GType types[] = {GDK_TYPE_FILE_LIST, GDK_TYPE_TEXTURE, G_TYPE_STRING};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), common);
    gtk_widget_add_controller(GTK_WIDGET(common->toasts), GTK_EVENT_CONTROLLER(target));
}

MwFileController *mw_document_window_set_up(GtkWindow *window, MwSaveable *document,
                                            AdwWindowTitle *title, MwToastOverlay *toasts)
{
    static const GActionEntry entries[] = {
        {.name = "open", .activate = on_open},
        {.name = "open-uri", .activate = on_open, .parameter_type = "s"},
        {.name = "save", .activate = on_save},
        {.name = "save-as", .activate = on_save},
        {.name = "undo", .activate = on_step},
        {.name = "redo", .activate = on_step},
        {.name = "launch", .activate = on_launch, .parameter_type = "s"},
        {.name = "toast", .activate = on_toast, .parameter_type = "s"},
        {.name = "shortcuts", .activate = on_shortcuts}};
    Common *common = g_new(Common, 1);
    *common = (Common){window, document, mw_file_controller_new(window, document), title, toasts};
    g_object_set_data_full(G_OBJECT(window), "mw-common", common, g_free);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), common);
    g_signal_connect_swapped(common->files, "notice", G_CALLBACK(mw_toast), toasts);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_changed), common);
    g_autoptr(GPropertyAction) sidebar =
        g_property_action_new("sidebar", adw_bin_get_child(ADW_BIN(toasts)), "reveal-flap");
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(sidebar));
    accept_drops(common);
    on_changed(common);
    return common->files;
}

void mw_document_window_tear_down(GtkWindow *window, MwFileController **files)
{
    Common *common = g_object_get_data(G_OBJECT(window), "mw-common");
    if (!*files)
        return;
    /* Widgets that lose the focus on their way out may still change the document. */
    g_signal_handlers_disconnect_by_data(common->document, common);
    g_signal_handlers_disconnect_by_data(common->document, window);
    inhibit_logout(common, FALSE);
    g_action_map_remove_action(G_ACTION_MAP(window), "sidebar");
    /* A dialog may still hold the controller, which must stop working for this window now. */
    g_object_run_dispose(G_OBJECT(*files));
    g_clear_object(files);
}

static void add_shortcuts(GtkWidgetClass *class, const char *const (*shortcuts)[2], guint count)
{
    for (guint i = 0; i < count; i++) {
        g_autoptr(GtkShortcut) shortcut =
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(shortcuts[i][0]),
                             gtk_named_action_new(shortcuts[i][1]));
        gtk_widget_class_add_shortcut(class, shortcut);
    }
}

void mw_document_window_add_shortcuts(GtkWidgetClass *class, const char *const (*shortcuts)[2],
                                      guint count)
{
    static const char *const common[][2] = {{"<Control>n|<Control><Shift>n", "app.new"},
                                            {"<Control>b", "app.new-book"},
                                            {"<Control>o", "win.open"},
                                            {"<Control>s", "win.save"},
                                            {"<Control><Shift>s", "win.save-as"},
                                            {"<Control>e", "win.export"},
                                            {"<Control>p", "win.print"},
                                            {"<Control>w", "window.close"},
                                            {"<Control>q", "app.quit"},
                                            {"F1", "app.help"},
                                            {"F9", "win.sidebar"},
                                            {"<Control>question", "win.shortcuts"}};
    add_shortcuts(class, common, G_N_ELEMENTS(common));
    add_shortcuts(class, shortcuts, count);
}
