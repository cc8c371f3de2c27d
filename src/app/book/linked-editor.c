#include "linked-editor.h"

#include "book/book-edits.h"
#include "document-window.h"
#include "window.h"

#include <glib/gi18n.h>

typedef struct {
    MwBookDocument *book;
    MwDocument *editor;
    guint id;
    MwDesign *shared; /* the design as it was when the two windows last agreed */

} Link;

static void link_free(gpointer data)
{
    Link *link = data;
    mw_design_free(link->shared);
    g_free(link);
}

static Link *link_of(gpointer window)
{
    return g_object_get_data(window, "mw-link");
}

static gboolean is_as_shared(const Link *link, const MwDesign *design)
{
    const MwDesign *shared = link->shared;
    return design->maze == shared->maze &&
           mw_settings_same(&mw_recipe_schema, &design->recipe, &shared->recipe) &&
           mw_settings_same(&mw_look_schema, &design->look, &shared->look) &&
           mw_settings_same(&mw_page_schema, &design->page, &shared->page);
}

static void share(Link *link, const MwDesign *design)
{
    g_clear_pointer(&link->shared, mw_design_free);
    link->shared = mw_design_copy(design);
}

static void on_editor_changed(GtkWindow *window)
{
    Link *link = link_of(window);
    const MwDesign *design = mw_document_get_design(link->editor);
    g_autoptr(GError) error = NULL;
    MwBookPlace place = {0};
    if (design->maze->journal || is_as_shared(link, design))
        return;
    g_autoptr(MwBook) book = mw_book_copy(mw_book_document_get_book(link->book));
    const MwPuzzle *old = mw_book_find(book, link->id, &place);
    MwPuzzle *puzzle = old ? mw_puzzle_new(mw_design_copy(design), old, NULL, &error) : NULL;
    if (error)
        mw_document_notify(link->editor, error->message);
    if (!puzzle)
        return;
    g_autofree char *topic = g_strdup_printf("editor %u", link->id);
    puzzle->kept = TRUE;
    share(link, design);
    mw_book_replace(book, place, puzzle);
    mw_book_document_change(link->book, g_steal_pointer(&book), topic);
}

static void on_book_changed(GtkWindow *window)
{
    Link *link = link_of(window);
    const MwPuzzle *puzzle = mw_book_find(mw_book_document_get_book(link->book), link->id, NULL);
    if (puzzle && is_as_shared(link, puzzle->design))
        return;
    if (!puzzle) {
        gtk_window_destroy(window);
        return;
    }
    share(link, puzzle->design);
    mw_document_load(link->editor, mw_design_copy(puzzle->design));
}

static GtkWindow *find_editor(const MwBookParts *parts, GtkApplication *application, guint id)
{
    for (const GList *window = gtk_application_get_windows(application); window;
         window = window->next) {
        const Link *link = link_of(window->data);
        if (link && link->book == parts->document && link->id == id)
            return window->data;
    }
    return NULL;
}

static GtkWindow *editor_new(const MwBookParts *parts, GtkApplication *application, guint id)
{
    MwBookPlace place = {0};
    const MwBook *book = mw_book_parts_book(parts);
    const MwPuzzle *puzzle = mw_book_find(book, id, &place);
    MwWindow *window = mw_window_new(application);
    g_autofree char *name =
        g_strdup_printf(_("Maze %u of the Book"), mw_book_count_before(book, place) + 1);
    Link *link = g_new(Link, 1);
    *link = (Link){parts->document, mw_window_get_parts(window)->document, id,
                   mw_design_copy(puzzle->design)};
    g_object_set_data_full(G_OBJECT(window), "mw-link", link, link_free);
    mw_file_controller_make_part_of(mw_window_get_parts(window)->files, parts->files, name);
    mw_enable_action(window, "save-as", FALSE);
    mw_document_load(link->editor, mw_design_copy(puzzle->design));
    mw_document_notify(
        link->editor,
        _("Your changes go into the book at once. Close this window when you are done."));
    g_signal_connect_object(link->editor, "changed", G_CALLBACK(on_editor_changed), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(link->book, "changed", G_CALLBACK(on_book_changed), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(parts->window, "unrealize", G_CALLBACK(gtk_window_destroy), window,
                            G_CONNECT_SWAPPED);
    return GTK_WINDOW(window);
}

void mw_linked_editor_present(const MwBookParts *parts, guint id)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(parts->window));
    GtkWindow *window = find_editor(parts, application, id);
    gtk_window_present(window ? window : editor_new(parts, application, id));
}
