#include "driver.h"

#include "application.h"
#include "dialogs/gallery.h"
#include "fixture.h"

#define PATIENCE (G_USEC_PER_SEC * 90L)

static GtkApplication *application;
static char *home;

void driver_start(void)
{
    static const char *const settings[][2] = {{"GDK_BACKEND", "x11"},
                                              {"GTK_A11Y", "test"},
                                              {"GSK_RENDERER", "cairo"},
                                              {"GSETTINGS_BACKEND", "memory"},
                                              {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                                              {"GIO_USE_VFS", "local"},
                                              {"GIO_USE_VOLUME_MONITOR", "unix"}};
    static const char *const folders[] = {"HOME", "XDG_RUNTIME_DIR", "XDG_STATE_HOME",
                                          "XDG_DATA_HOME", "XDG_CONFIG_HOME"};
    home = g_dir_make_tmp("mazewright-home-XXXXXX", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++)
        g_setenv(settings[i][0], settings[i][1], TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(folders); i++)
        g_setenv(folders[i], home, TRUE);
    application = GTK_APPLICATION(mw_application_new());
    g_application_set_default(G_APPLICATION(application));
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-cursor-blink", FALSE, NULL);
    driver_animate(FALSE);
}

void driver_animate(gboolean enabled)
{
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", enabled, NULL);
}

void driver_stop(void)
{
    g_free(fixture_output("rm -r '%s'", home));
    g_free(home);
}

static gboolean wake(gpointer woken)
{
    *(gboolean *)woken = TRUE;
    return G_SOURCE_REMOVE;
}

gboolean driver_pump(gint64 since)
{
    gboolean woken = FALSE;
    g_timeout_add_full(G_PRIORITY_LOW, 2, wake, &woken, NULL);
    while (!woken)
        g_main_context_iteration(NULL, TRUE);
    return g_get_monotonic_time() - since < PATIENCE;
}

static gboolean on_tick(GtkWidget *window, GdkFrameClock *clock G_GNUC_UNUSED,
                        gpointer data G_GNUC_UNUSED)
{
    g_object_set_data(G_OBJECT(window), "awaited", NULL);
    return G_SOURCE_REMOVE;
}

static void wait_for_frame(GtkWidget *window)
{
    g_object_set_data(G_OBJECT(window), "awaited", window);
    gtk_widget_add_tick_callback(window, on_tick, NULL, NULL);
    wait_until(!gtk_widget_get_mapped(window) || !g_object_get_data(G_OBJECT(window), "awaited"));
}

/* GTK holds a motion back until its next frame, and draws what that changed in the one after. */
void driver_take_events(void)
{
    for (guint round = 0; round < 2; round++) {
        gdk_display_sync(gdk_display_get_default());
        driver_pump(0);
        GList *windows = gtk_window_list_toplevels();
        for (const GList *window = windows; window; window = window->next)
            g_object_ref(window->data);
        for (const GList *window = windows; window; window = window->next)
            wait_for_frame(window->data);
        g_list_free_full(windows, g_object_unref);
    }
}

static gboolean is_busy(MwWindow *window)
{
    const MwFileController *controller = mw_window_get_parts(window)->files;
    return mw_worker_is_busy(mw_document_get_worker(mw_window_get_parts(window)->document)) ||
           mw_worker_is_busy(mw_file_controller_get_saver(controller)) ||
           mw_worker_is_busy(mw_file_controller_get_reader(controller)) ||
           mw_worker_is_busy(mw_window_get_parts(window)->worker) ||
           !mw_live_analysis_is_current(mw_window_get_parts(window)->analysis) ||
           !mw_canvas_is_complete(mw_window_get_parts(window)->canvas);
}

void driver_settle(MwWindow *window)
{
    do {
        wait_until(!is_busy(window));
        driver_take_events();
    } while (is_busy(window));
}

void driver_xdotool(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = g_strconcat("xdotool ", words, NULL);
    g_auto(GStrv) command = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &command, NULL));
    g_autoptr(GSubprocess) xdotool =
        g_subprocess_newv((gconstpointer)command, G_SUBPROCESS_FLAGS_INHERIT_FDS, NULL);

    wait_until(g_subprocess_get_identifier(xdotool) == NULL);
    g_assert_true(g_subprocess_get_successful(xdotool));
    driver_take_events();
}

void driver_focus(gpointer window)
{
    /* Without a window manager there is no stacking to go by, so the window is found by a name. */
    g_autofree char *title = g_strdup(gtk_window_get_title(window));
    wait_until(gtk_widget_get_mapped(window) && gtk_widget_get_width(window) > 0);
    gtk_window_set_title(window, "mazewright-driven");
    driver_take_events();
    driver_xdotool("search --sync --onlyvisible --name mazewright-driven windowraise windowfocus");
    gtk_window_set_title(window, title ? title : "");
    driver_take_events();
}

void driver_keys(const char *keys)
{
    driver_xdotool("key %s", keys);
}

MwWindow *driver_open(const char *settings)
{
    MwWindow *window = mw_window_new(application);
    mw_document_load(mw_window_get_parts(window)->document, fixture_design("%s", settings));
    gtk_window_present(GTK_WINDOW(window));
    driver_focus(window);
    driver_settle(window);
    return window;
}

void driver_close_all(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    driver_animate(FALSE);
    while (gtk_application_get_windows(application))
        gtk_window_destroy(gtk_application_get_windows(application)->data);
    driver_take_events();
    while (g_list_model_get_n_items(windows) > 0) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, 0);
        gtk_window_destroy(window);
    }
    driver_take_events();
}

MwPoint driver_from_widget(GtkWidget *widget, MwPoint point)
{
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_point_t inside;
    MwPoint margin;
    g_assert_true(gtk_widget_compute_point(
        widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT((float)point.x, (float)point.y), &inside));
    gtk_native_get_surface_transform(native, &margin.x, &margin.y);
    return (MwPoint){round((double)inside.x + margin.x), round((double)inside.y + margin.y)};
}

MwPoint driver_on_screen(MwWindow *window, MwPoint point)
{
    MwCanvas *canvas = mw_window_get_parts(window)->canvas;
    return driver_from_widget(
        GTK_WIDGET(canvas),
        mw_transform_point(mw_canvas_get_toolbox(canvas)->viewport->transform, point));
}

void driver_drag(MwWindow *window, const MwPoint *points, guint count)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        const MwPoint at = driver_on_screen(window, points[i]);
        g_string_append_printf(line, "mousemove %d %d %s", (int)at.x, (int)at.y,
                               i == 0 ? "mousedown 1 " : "");
    }
    driver_xdotool("%smouseup 1", line->str);
    driver_settle(window);
}

void driver_click(MwWindow *window, MwPoint point)
{
    driver_drag(window, &point, 1);
}

static gboolean is_wanted(GtkWidget *widget, GType type, const char *label, gboolean whole)
{
    g_autofree char *own = NULL;
    if (!g_type_is_a(G_OBJECT_TYPE(widget), type) || !gtk_widget_get_mapped(widget) ||
        gtk_widget_get_width(widget) == 0)
        return FALSE;
    /* The button of a tab has its label as a child. */
    GtkWidget *child = GTK_IS_BUTTON(widget) ? gtk_button_get_child(GTK_BUTTON(widget)) : NULL;
    if (label)
        g_object_get(GTK_IS_LABEL(child) ? child : widget, "label", &own, NULL);
    if (label && !own && GTK_IS_BUTTON(widget))
        own = g_strdup(gtk_widget_get_tooltip_text(widget));
    return whole ? g_strcmp0(own, label) == 0 : own && strstr(own, label);
}

static gpointer find(GType type, const char *label, gboolean whole)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *window = windows; window; window = window->next) {
        /* A dialog is searched before the window that it covers. */
        g_ptr_array_insert(pending, gtk_window_get_transient_for(window->data) ? -1 : 0,
                           window->data);
    }
    while (pending->len > 0) {
        GtkWidget *widget = g_ptr_array_steal_index(pending, pending->len - 1);
        if (is_wanted(widget, type, label, whole))
            return widget;
        for (GtkWidget *child = gtk_widget_get_last_child(widget); child;
             child = gtk_widget_get_prev_sibling(child))
            g_ptr_array_add(pending, child);
    }
    return NULL;
}

gpointer driver_find(GType type, const char *label)
{
    return find(type, label, TRUE);
}

GtkLabel *driver_find_text(const char *words)
{
    return find(GTK_TYPE_LABEL, words, FALSE);
}

void driver_click_widget(gpointer widget)
{
    const MwPoint at = driver_from_widget(
        widget, (MwPoint){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0});
    driver_xdotool("mousemove %d %d click 1", (int)at.x, (int)at.y);
}

void driver_start_with(const char *label)
{
    driver_keys("ctrl+n");
    wait_until(driver_find(MW_TYPE_GALLERY, NULL));
    driver_focus(driver_find(MW_TYPE_GALLERY, NULL));
    driver_click_widget(driver_find(GTK_TYPE_LABEL, label));
    wait_until(!driver_find(MW_TYPE_GALLERY, NULL));
}

void driver_press(const char *label)
{
    wait_until(driver_find(GTK_TYPE_BUTTON, label) &&
               gtk_widget_is_sensitive(driver_find(GTK_TYPE_BUTTON, label)));
    driver_focus(gtk_widget_get_root(driver_find(GTK_TYPE_BUTTON, label)));
    driver_click_widget(driver_find(GTK_TYPE_BUTTON, label));
}

static gboolean has_chooser_taken_return(void)
{
    if (!driver_find(GTK_TYPE_FILE_CHOOSER_DIALOG, NULL))
        return TRUE;
    driver_keys("Return");
    /* A second Return while it is closing would answer the question that follows it. */
    const gint64 sent = g_get_monotonic_time();
    wait_until(!driver_find(GTK_TYPE_FILE_CHOOSER_DIALOG, NULL) ||
               g_get_monotonic_time() - sent > G_USEC_PER_SEC / 2);
    return FALSE;
}

void driver_choose_file(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    wait_until(driver_find(GTK_TYPE_FILE_CHOOSER_DIALOG, NULL));
    GtkFileChooser *chooser = driver_find(GTK_TYPE_FILE_CHOOSER_DIALOG, NULL);
    driver_focus(chooser);
    driver_keys(gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE ? "ctrl+a"
                                                                                     : "ctrl+l");
    /* Typing it would race with the completion. */
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(chooser)), whole);
    driver_keys("ctrl+v");
    /* The chooser ignores Return until it has looked at the folder. */
    wait_until(has_chooser_taken_return());
}
