#include "application.h"

#include "book/book-file.h"
#include "book/book-window.h"
#include "config.h"
#include "dialogs/gallery.h"
#include "dialogs/message-dialogs.h"
#include "document-window.h"
#include "resources.h"
#include "startup.h"
#include "window.h"
#include "worksheet-actions.h"

struct _MwApplication {
    AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(MwApplication, mw_application, ADW_TYPE_APPLICATION)

/* `type` is the type of the window's document: a maze or a book. */
static GtkWindow *present_new_window(GtkApplication *application, GType type)
{
    const gboolean first = !gtk_application_get_windows(application);
    GtkWindow *window = type == MW_TYPE_DOCUMENT ? GTK_WINDOW(mw_window_new(application))
                                                 : GTK_WINDOW(mw_book_window_new(application));
    gtk_window_present(window);
    if (first)
        mw_file_controller_offer_recovery(mw_file_controller_of(window));
    return window;
}

static MwFileController *provide_window(GtkApplication *application, GType type)
{
    return g_object_ref(mw_file_controller_of(present_new_window(application, type)));
}

static void window_added(GtkApplication *application, GtkWindow *window)
{
    GTK_APPLICATION_CLASS(mw_application_parent_class)->window_added(application, window);
    if (mw_file_controller_of(window))
        g_signal_connect_swapped(mw_file_controller_of(window), "needs-window",
                                 G_CALLBACK(provide_window), application);
}

static void activate(GApplication *application)
{
    present_new_window(GTK_APPLICATION(application), MW_TYPE_DOCUMENT);
}

static void open_files(GApplication *application, GFile **files, int count,
                       const char *hint G_GNUC_UNUSED)
{
    GtkWindow *active = gtk_application_get_active_window(GTK_APPLICATION(application));
    g_autofree char *name = g_file_get_basename(files[0]);
    if (!mw_file_controller_of(active))
        active = present_new_window(GTK_APPLICATION(application), name && mw_names_a_book(name)
                                                                      ? MW_TYPE_BOOK_DOCUMENT
                                                                      : MW_TYPE_DOCUMENT);
    for (int i = 0; i < count; i++)
        mw_file_controller_open_file(mw_file_controller_of(active), files[i]);
}

static void on_template_chosen(GtkWindow *parent, guint kind)
{
    g_autoptr(MwFileController) target = mw_file_controller_find_target(
        mw_file_controller_of(parent),
        kind == MW_TEMPLATE_BOOK ? MW_TYPE_BOOK_DOCUMENT : MW_TYPE_DOCUMENT);
    if (kind != MW_TEMPLATE_BOOK)
        mw_window_begin(MW_WINDOW(mw_file_controller_get_window(target)), kind);
}

static void on_new(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED,
                   gpointer application)
{
    GtkWindow *parent = gtk_application_get_active_window(application);
    if (!mw_file_controller_of(parent))
        parent = present_new_window(application, MW_TYPE_DOCUMENT);
    GtkWindow *gallery = g_object_new(MW_TYPE_GALLERY, "transient-for", parent, NULL);

    g_signal_connect_object(gallery, "chosen", G_CALLBACK(on_template_chosen), parent,
                            G_CONNECT_SWAPPED);
    mw_present_wide_dialog(gallery, 560);
}

static void on_help(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED,
                    gpointer application)
{
    g_autofree char *folder = mw_find_data("docs/manual", "doc/mazewright/manual");
    g_autoptr(GFile) index = g_file_new_build_filename(folder, "index.html", NULL);
    g_autofree char *uri = g_file_get_uri(index);
    gtk_show_uri(gtk_application_get_active_window(application), uri, GDK_CURRENT_TIME);
}

static void on_new_book(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED,
                        gpointer application)
{
    present_new_window(application, MW_TYPE_BOOK_DOCUMENT);
}

/* Each window asks about its own unsaved work. */
static void on_quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED,
                    gpointer application)
{
    g_autolist(GtkWindow) windows = NULL;
    /* Hold a reference to each window, because closing a book also closes the editors of its
     * mazes. */
    for (const GList *window = gtk_application_get_windows(application); window;
         window = window->next)
        windows = g_list_append(windows, g_object_ref(window->data));
    for (const GList *window = windows; window; window = window->next)
        gtk_window_close(window->data);
}

static void on_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED,
                     gpointer application)
{
    mw_show_about(gtk_application_get_active_window(application));
}

static void startup(GApplication *application)
{
    static const GActionEntry entries[] = {{.name = "new", .activate = on_new},
                                           {.name = "help", .activate = on_help},
                                           {.name = "new-book", .activate = on_new_book},
                                           {.name = "quit", .activate = on_quit},
                                           {.name = "about", .activate = on_about}};
    G_APPLICATION_CLASS(mw_application_parent_class)->startup(application);
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                    application);
    mw_add_worksheet_actions(GTK_APPLICATION(application));
    /* Accelerators of the application take priority over the focused widget, so Ctrl+Z undoes in
     * the document even while a text entry has the focus. */
    gtk_application_set_accels_for_action(GTK_APPLICATION(application), "win.undo",
                                          (const char *[]){"<Control>z", NULL});
    gtk_application_set_accels_for_action(
        GTK_APPLICATION(application), "win.redo",
        (const char *[]){"<Control><Shift>z", "<Control>y", NULL});
    gtk_window_set_default_icon_name(APP_ID);
}

static int handle_local_options(GApplication *application G_GNUC_UNUSED, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("mazewright " VERSION "\n");
    return 0;
}

MwApplication *mw_application_new(void)
{
    mw_register_resource();
    g_set_application_name("Mazewright");
    return g_object_new(MW_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}

static void mw_application_class_init(MwApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    GTK_APPLICATION_CLASS(class)->window_added = window_added;
    application_class->startup = startup;
    application_class->activate = activate;
    application_class->open = open_files;
    application_class->handle_local_options = handle_local_options;
}

static void mw_application_init(MwApplication *self)
{
    g_application_add_main_option(G_APPLICATION(self), "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
    g_application_set_option_context_parameter_string(G_APPLICATION(self), "[FILE...]");
}
