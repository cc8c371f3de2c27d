/* Runs the real editor in this process, and works it from outside with xdotool, so that every
 * pointer and key event comes through the X server. It needs a display without a window manager,
 * where each window lies at the origin. */
#pragma once

#include "window.h"

/* Sets up a scratch home, and starts the application. Call it before anything else of GTK. */
void driver_start(void);
void driver_stop(void);

/* Animations are off, unless a test turns them on until it ends. */
void driver_animate(gboolean enabled);

/* A window on the first maze of this recipe, written as for fixture_settings(). */
MwWindow *driver_open(const char *settings);
/* Closes every window, without asking. */
void driver_close_all(void);

/* Runs the main loop for a moment, and returns FALSE once it is time to give up. */
gboolean driver_pump(gint64 since);
#define wait_until(condition)                                         \
    for (const gint64 since_ = g_get_monotonic_time(); !(condition);) \
        if (!driver_pump(since_))                                     \
    g_error("%s: timed out waiting for %s", G_STRLOC, #condition)

/* Until the events sent have been handled, and their changes drawn. */
void driver_take_events(void);
/* The same, until no work is under way. */
void driver_settle(MwWindow *window);

void driver_xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);
void driver_focus(gpointer window);
/* As xdotool names them, such as "ctrl+z Return". */
void driver_keys(const char *keys);

/* From a widget to the screen. */
MwPoint driver_from_widget(GtkWidget *widget, MwPoint point);
/* From cell pitches to the screen. */
MwPoint driver_on_screen(MwWindow *window, MwPoint point);
void driver_click(MwWindow *window, MwPoint point);
/* The pointer jumps from each point to the next, as a very fast one does. */
void driver_drag(MwWindow *window, const MwPoint *points, guint count);
#define DRAG(window, ...)                               \
    driver_drag(window, (const MwPoint[]){__VA_ARGS__}, \
                G_N_ELEMENTS(((const MwPoint[]){__VA_ARGS__})))

/* The mapped widget of this type, with this label if one is given, in any window. May be NULL. */
gpointer driver_find(GType type, const char *label);
/* The mapped label that holds these words, in any window. May be NULL. */
GtkLabel *driver_find_text(const char *words);
void driver_click_widget(gpointer widget);
/* Picks the start with this label from the gallery that New shows. */
void driver_start_with(const char *label);
/* Waits for a button with this label, mnemonic and all, or else this tooltip, and clicks it. */
void driver_press(const char *label);
/* Waits for a file chooser, and types the path into it. */
void driver_choose_file(const char *path);
