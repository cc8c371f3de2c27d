/* The real window, worked by real events. What counts is the time for which the main thread cannot
 * answer: from each return out of poll() to the next call of it. */
#include "bench.h"
#include "stopwatch.h"

#include "application.h"
#include "book/book-window.h"
#include "dialogs/export-dialog.h"
#include "document/maze-commands.h"
#include "driver.h"
#include "image/image.h"
#include "preferences.h"

#include <stdlib.h>

#define SIZES 3U
#define REPEATS 9U

static const guint sides[SIZES] = {30, 1000, 4000};

static gint64 woke;
static double longest_stall;

static gint timed_poll(GPollFD *descriptors, guint count, gint timeout)
{
    if (woke)
        longest_stall = MAX(longest_stall, (double)(g_get_monotonic_time() - woke) / 1000);
    const gint ready = g_poll(descriptors, count, timeout);
    woke = g_get_monotonic_time();
    return ready;
}

static void reset_stall(void)
{
    longest_stall = 0;
    woke = 0;
}

static void on_painted(void)
{
    _Exit(0);
}

static void watch_window(GtkWidget *window)
{
    g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(on_painted),
                     NULL);
}

static void on_window_added(GtkApplication *application G_GNUC_UNUSED, GtkWindow *window)
{
    g_signal_connect(window, "map", G_CALLBACK(watch_window), NULL);
}

static void show_bare_window(GtkApplication *application)
{
    gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", 1024, "default-height", 640, "content",
                                    adw_header_bar_new(), NULL));
}

int bench_first_frame(gboolean bare)
{
    g_autoptr(GApplication) application =
        bare ? G_APPLICATION(adw_application_new(NULL, 0)) : G_APPLICATION(mw_application_new());
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
    if (bare)
        g_signal_connect(application, "activate", G_CALLBACK(show_bare_window), NULL);
    return g_application_run(application, 0, NULL) + 1;
}

typedef struct {
    const char *name;
    const char *keys; /* pressed before, to take up the tool, and after, to put it down */
    const char *events;
    double cell_pixels; /* 0 leaves the maze fitted */
} Gesture;

static const Gesture gestures[] = {
    {"click, fitted", "1", "click 1"},
    {"click, 20 px cells", "1", "click 1", 20},
    {"click, 3 px cells", "1", "click 1", 3},
    {"click, solution shown", "s", "click 1", 20},
    {"click, page shown", "p", "click 1", 20},
    {"click, keeping it perfect", "k", "click 1", 20},
    {"drag a run of walls", "1", "mousedown 1 mousemove_relative 120 0 mouseup 1", 20},
    {"undo", "1", "key ctrl+z", 20},
    {"move the exit", "3", "click 1", 20},
    {"draw a route", "4", "mousedown 1 mousemove_relative 120 0 mouseup 1", 20},
    {"lock", "5", "click 1", 20},
    {"brush a region", "6", "mousedown 1 mousemove_relative 120 0 mouseup 1", 20},
    {"long brush, fitted", "6", "mousedown 1 mousemove_relative 200 80 mouseup 1"},
    {"paint the outline", "7", "click 1", 20},
    {"play", "8", "click 1", 20},
    {"pan, fitted", "1", "mousedown 2 mousemove_relative 60 40 mouseup 2"},
    {"pan, 20 px cells", "1", "mousedown 2 mousemove_relative 60 40 mouseup 2", 20},
    {"pan, 3 px cells", "1", "mousedown 2 mousemove_relative 60 40 mouseup 2", 3},
    {"zoom, fitted", "1", "click 4"},
    {"zoom, 20 px cells", "1", "click 4", 20},
    {"zoom, 3 px cells", "1", "click 4", 3},
};

static void set_view(MwWindow *window, double cell_pixels)
{
    MwCanvas *canvas = mw_window_get_parts(window)->canvas;
    mw_canvas_fit(canvas);
    if (cell_pixels > 0)
        mw_canvas_zoom(canvas,
                       cell_pixels / mw_canvas_get_toolbox(canvas)->viewport->transform.scale);
    wait_until(mw_canvas_is_complete(canvas));
}

static double time_gesture(MwWindow *window, const Gesture *gesture)
{
    const MwPoint middle =
        mw_rect_center(mw_document_get_maze(mw_window_get_parts(window)->document)->grid->bounds);
    double stalls[REPEATS];
    driver_keys(gesture->keys);
    for (guint i = 0; i < REPEATS; i++) {
        set_view(window, gesture->cell_pixels);
        const MwPoint at =
            driver_on_screen(window, (MwPoint){middle.x + i - 6, middle.y + i - 3.5});
        driver_xdotool("mousemove %d %d", (int)at.x, (int)at.y);
        reset_stall();
        driver_xdotool("%s", gesture->events);
        stalls[i] = longest_stall;
    }
    driver_keys(g_ascii_isdigit(*gesture->keys) ? "1" : gesture->keys);
    driver_settle(window);
    return median(stalls, REPEATS);
}

static MwWindow *open_sized(guint side)
{
    g_autofree char *settings = g_strdup_printf("size=%u", side);
    return driver_open(settings);
}

static void time_gestures(void)
{
    double stalls[G_N_ELEMENTS(gestures)][SIZES];
    bench_table("Gestures in the window: the longest frame, ms",
                "Gesture | 30x30 | 1000x1000 | 4000x4000 | Worst ratio");
    for (guint size = 0; size < SIZES; size++) {
        MwWindow *window = NULL;
        for (guint i = 0; i < G_N_ELEMENTS(gestures); i++) {
            if (!bench_wants(gestures[i].name))
                continue;
            window = window ? window : open_sized(sides[size]);
            stalls[i][size] = time_gesture(window, &gestures[i]);
            if (size + 1 == SIZES)
                bench_row("%s | %.1f | %.1f | %.1f | %.1f", gestures[i].name, stalls[i][0],
                          stalls[i][1], stalls[i][2],
                          MAX(stalls[i][1], stalls[i][2]) / stalls[i][0]);
        }
        driver_close_all();
    }
}

static void time_other_mazes(void)
{
    static const char *const grounds[] = {
        "shape=heart size=40",     "shape=heart size=1000", "grid=organic size=40",
        "grid=organic size=316",   "grid=contour size=316", "shape=heart size=40 walls=corridors",
        "size=142 photo=",         "grid=circle size=2200", "grid=hex size=1000",
        "grid=triangle size=1000", "grid=weave size=1000",  "grid=tile algorithm=rooms size=1001"};
    run_once("mazewright-cli generate --seed 1 --size 14 --preset hedge -o photo.png");
    g_autofree char *photo = mw_image_import("photo.png", 0, NULL);
    bench_table("Other mazes in the window: the longest frame, ms",
                "Maze | Click | Click, kept perfect | Long brush | Paint the outline | Pan | Zoom");
    for (guint i = 0; i < G_N_ELEMENTS(grounds); i++) {
        g_autoptr(GString) row = g_string_new(NULL);
        if (!bench_wants(g_string_append(row, grounds[i])->str))
            continue;
        g_autofree char *settings =
            g_strconcat(grounds[i], g_str_has_suffix(grounds[i], "=") ? photo : "", NULL);
        MwWindow *window = driver_open(settings);
        for (guint k = 0; k < G_N_ELEMENTS(gestures); k++) {
            if (g_regex_match_simple("^(click, (20|keep)|long|paint|pan, 20|zoom, 20)",
                                     gestures[k].name, 0, 0))
                g_string_append_printf(row, " | %.1f", time_gesture(window, &gestures[k]));
        }
        bench_row("%s", row->str);
        driver_close_all();
    }
}

static void change_seed(MwWindow *window)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), "shuffle", NULL);
}

static void repair(MwWindow *window)
{
    mw_maze_command_repair(mw_window_get_parts(window)->document);
}

static void rotate(MwWindow *window)
{
    mw_maze_command_turn(mw_window_get_parts(window)->document, MW_TURN_RIGHT);
}

static void regenerate_region(MwWindow *window)
{
    driver_keys("6");
    driver_click(
        window,
        mw_rect_center(mw_document_get_maze(mw_window_get_parts(window)->document)->grid->bounds));
    driver_keys("Return 1");
}

static void show_heat(MwWindow *window)
{
    driver_keys("h");
    driver_settle(window);
    driver_keys("h");
}

static void save_again(MwWindow *window G_GNUC_UNUSED)
{
    driver_keys("ctrl+s");
}

static void open_again(MwWindow *window)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    mw_file_controller_open_path(mw_window_get_parts(window)->files, "saved.mzw");
    wait_until(gtk_application_get_windows(application)->next);
    MwWindow *other = gtk_application_get_windows(application)->data;
    other = other == window ? gtk_application_get_windows(application)->next->data : other;
    driver_settle(other);
    gtk_window_destroy(GTK_WINDOW(other));
}

/* The dialogs are GTK's own work, so the stall is counted from when the file has been chosen. */
static void export_svg(MwWindow *window)
{
    g_settings_set_string(mw_preferences(), "export-format", "svg");
    g_action_group_activate_action(G_ACTION_GROUP(window), "export", NULL);
    wait_until(driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
    driver_press("_Export…");
    g_autofree char *name = g_strdup_printf("out-%u.svg", g_random_int());
    driver_choose_file(name);
    reset_stall();
    wait_until(!driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
}

static const struct {
    const char *name;
    void (*start)(MwWindow *window);
} jobs[] = {
    {"generate and measure", change_seed},
    {"repair", repair},
    {"rotate", rotate},
    {"regenerate a region", regenerate_region},
    {"distance map", show_heat},
    {"save", save_again},
    {"open in a new window", open_again},
    {"export as SVG", export_svg},
};

static char *time_job(MwWindow *window, guint index)
{
    driver_focus(window);
    const gint64 start = g_get_monotonic_time();
    reset_stall();
    jobs[index].start(window);
    driver_settle(window);
    return g_strdup_printf("%.2f s, %.0f ms",
                           (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC,
                           longest_stall);
}

static MwWindow *open_saved(guint side)
{
    MwWindow *window = open_sized(2);
    run_once("mazewright-cli generate --seed 1 --size %u -o saved.mzw", side);
    mw_file_controller_open_path(mw_window_get_parts(window)->files, "saved.mzw");
    driver_settle(window);
    return window;
}

static void time_jobs(void)
{
    char *results[G_N_ELEMENTS(jobs)][SIZES] = {0};
    bench_table("Long work in the window: until all is shown, and the longest stall",
                "Work | 30x30 | 1000x1000 | 4000x4000");
    for (guint size = 0; size < SIZES; size++) {
        MwWindow *window = NULL;
        for (guint i = 0; i < G_N_ELEMENTS(jobs); i++) {
            if (!bench_wants(jobs[i].name))
                continue;
            window = window ? window : open_saved(sides[size]);
            results[i][size] = time_job(window, i);
        }
        driver_close_all();
    }
    for (guint i = 0; i < G_N_ELEMENTS(jobs); i++) {
        if (results[i][0])
            bench_row("%s | %s | %s | %s", jobs[i].name, results[i][0], results[i][1],
                      results[i][2]);
        for (guint size = 0; size < SIZES; size++)
            g_free(results[i][size]);
    }
}

static double milliseconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / 1000;
}

static double time_book_action(const MwBookParts *parts, const char *name)
{
    const gint64 start = g_get_monotonic_time();
    g_action_group_activate_action(G_ACTION_GROUP(parts->window), name, NULL);
    wait_until(!mw_worker_is_busy(mw_book_document_get_worker(parts->document)));
    return milliseconds_since(start);
}

static void time_book(void)
{
    bench_table("A book of 500 mazes in its window, ms",
                "Open | Move a maze | Another maze | Undo");
    if (!bench_wants("book"))
        return;
    run_once("mazewright-cli book --seed 1 --count 500 --size 10x10..40x40 --grid "
             "square,hex,circle --themes -o saved.mzb");
    MwBookWindow *window = mw_book_window_new(GTK_APPLICATION(g_application_get_default()));
    const MwBookParts *parts = mw_book_window_get_parts(window);
    gtk_window_present(GTK_WINDOW(window));
    wait_until(!mw_worker_is_busy(mw_book_document_get_worker(parts->document)));
    driver_focus(window);
    const gint64 start = g_get_monotonic_time();
    mw_file_controller_open_path(parts->files, "saved.mzb");
    wait_until(mw_file_controller_get_name(parts->files));
    const double opening = milliseconds_since(start);
    mw_book_view_pick_page(parts->view, 4);
    const double moving = time_book_action(parts, "move-later");
    const double replacing = time_book_action(parts, "another");
    bench_row("%.0f | %.1f | %.1f | %.1f", opening, moving, replacing,
              time_book_action(parts, "undo"));
    driver_close_all();
}

static void time_starts(void)
{
    bench_table("Starts from the gallery, ms", "Start | Until all is shown | The longest stall");
    for (MwTemplateKind kind = 0; kind < MW_TEMPLATE_BOOK; kind++) {
        if (!bench_wants(mw_template(kind)->choice.name))
            continue;
        MwWindow *window = open_sized(6);
        const gint64 start = g_get_monotonic_time();
        reset_stall();
        woke = start;
        mw_window_begin(window, kind);
        driver_settle(window);
        bench_row("%s | %.0f | %.0f", mw_template(kind)->choice.name, milliseconds_since(start),
                  longest_stall);
        driver_close_all();
    }
}

void bench_window(const char *self)
{
    driver_start();
    bench_table("Start to the first frame",
                "Editor, ms | Peak MiB | Bare libadwaita window, ms | Ratio");
    if (bench_wants("")) {
        const Cost bare = run_often("%s --first-frame bare", self);
        const Cost editor = run_often("%s --first-frame editor", self);
        bench_row("%.0f | %.0f | %.0f | %.2f", editor.milliseconds, editor.mebibytes,
                  bare.milliseconds, editor.milliseconds / bare.milliseconds);
    }
    g_main_context_set_poll_func(NULL, timed_poll);
    time_gestures();
    time_other_mazes();
    time_jobs();
    time_starts();
    time_book();
    driver_stop();
}
