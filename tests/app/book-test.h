/* What the tests of a book's window share. */
#pragma once

#include "window-test.h"

#include "book/book-edits.h"
#include "book/book-window.h"

static inline GtkApplication *application(void)
{
    return GTK_APPLICATION(g_application_get_default());
}

static inline void settle(const MwBookParts *parts)
{
    wait_until(!mw_worker_is_busy(mw_book_document_get_worker(parts->document)));
}

static inline GtkWindow *find_other(GType type, gconstpointer known)
{
    for (const GList *window = gtk_application_get_windows(application()); window;
         window = window->next) {
        if (window->data != known && G_OBJECT_TYPE(window->data) == type)
            return window->data;
    }
    return NULL;
}

static inline const MwBookParts *wait_for_book(gconstpointer known)
{
    wait_until(find_other(MW_TYPE_BOOK_WINDOW, known));
    const MwBookParts *parts =
        mw_book_window_get_parts(MW_BOOK_WINDOW(find_other(MW_TYPE_BOOK_WINDOW, known)));
    /* A change of the book would reset the title by which the window is found. */
    wait_until(!mw_worker_is_busy(mw_file_controller_get_reader(parts->files)));
    settle(parts);
    driver_focus(parts->window);
    return parts;
}

static inline const MwBookParts *start_book(void)
{
    MwWindow *window = driver_open("size=6 entry-label=Mine");
    press_keys(window, "ctrl+b");
    gtk_window_destroy(GTK_WINDOW(window));
    return wait_for_book(NULL);
}

static inline void act(const MwBookParts *parts, const char *name)
{
    g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(parts->window), name));
    g_action_group_activate_action(G_ACTION_GROUP(parts->window), name, NULL);
    settle(parts);
}

static inline void set_rule(const MwBookParts *parts, const char *name, const char *text)
{
    MwBook *book = mw_book_copy(mw_book_parts_book(parts));
    g_assert_true(
        mw_section_set(mw_book_section(book, mw_book_parts_section(parts)), name, text, NULL));
    mw_book_document_change(parts->document, book, NULL);
    settle(parts);
}

static inline const MwPuzzle *maze_at(const MwBookParts *parts, guint index)
{
    return mw_book_document_get_layout(parts->document)->puzzles->pdata[index];
}

static inline guint count_mazes(const MwBookParts *parts)
{
    return mw_book_document_get_layout(parts->document)->puzzles->len;
}
