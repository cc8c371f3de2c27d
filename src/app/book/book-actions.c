#include "book-actions.h"

#include "action-handler.h"
#include "book-exporting.h"
#include "book/book-edits.h"
#include "dialogs/message-dialogs.h"
#include "document-window.h"
#include "files/file-chooser.h"
#include "image-question.h"
#include "linked-editor.h"
#include "list-dialog.h"

#include <glib/gi18n.h>

#define ACTION(name) MW_ACTION(name, MwBookParts, parts)

/* A copy of the book that is being changed, with the place of the picked maze in it. */
typedef struct {
    MwBook *book;
    MwBookPlace place;
    guint id;
} Draft;

/* With no maze picked, the place is the end of the picked section. */
static Draft start_draft(const MwBookParts *parts)
{
    Draft draft = {mw_book_copy(mw_book_parts_book(parts)),
                   {mw_book_parts_section(parts), G_MAXINT}};
    const MwPuzzle *puzzle = mw_book_parts_picked(parts, &draft.place);
    draft.id = puzzle ? puzzle->id : 0;
    return draft;
}

static void commit(const MwBookParts *parts, Draft draft)
{
    mw_book_document_change(parts->document, draft.book, NULL);
    if (draft.id)
        mw_book_view_pick_maze(parts->view, draft.id);
}

ACTION(on_another)
{
    const Draft draft = start_draft(parts);
    mw_book_reroll(draft.book, draft.place);
    commit(parts, draft);
}

ACTION(on_edit)
{
    mw_linked_editor_present(parts, mw_book_view_get_pick(parts->view).maze);
}

ACTION(on_duplicate)
{
    Draft draft = start_draft(parts);
    MwPuzzle *copy = mw_puzzle_duplicate(mw_book_puzzle(draft.book, draft.place));
    draft.id = copy->id;
    copy->kept = TRUE;
    draft.place.index++;
    mw_book_insert(draft.book, draft.place, copy);
    commit(parts, draft);
}

ACTION(on_delete)
{
    Draft draft = start_draft(parts);
    mw_book_remove(draft.book, draft.place);
    draft.id = 0;
    commit(parts, draft);
}

ACTION(on_keep)
{
    const Draft draft = start_draft(parts);
    mw_book_edit_puzzle(draft.book, draft.place)->kept = g_variant_get_boolean(value);
    commit(parts, draft);
}

ACTION(on_feature)
{
    const Draft draft = start_draft(parts);
    g_clear_pointer(&draft.book->emblem, mw_puzzle_unref);
    draft.book->emblem = mw_puzzle_duplicate(mw_book_puzzle(draft.book, draft.place));
    mw_set_text(&draft.book->setup.title_image, NULL);
    commit(parts, draft);
    mw_book_view_pick_page(parts->view, 0);
}

static void on_dropped(const MwBookParts *parts, guint section, guint index)
{
    MwBookPlace from = {0};
    if (!mw_book_parts_picked(parts, &from) || (from.section == section && from.index == index))
        return;
    const Draft draft = start_draft(parts);
    mw_book_move(draft.book, from, (MwBookPlace){section, index});
    commit(parts, draft);
}

/* A maze that is moved past either end of its section goes into the neighbouring section. */
ACTION(on_move)
{
    const MwBook *book = mw_book_parts_book(parts);
    const gboolean later = mw_action_is_named(action, "move-later");
    MwBookPlace at = {0};
    mw_book_parts_picked(parts, &at);
    if (later && at.index + 1 < mw_book_section(book, at.section)->puzzles->len)
        on_dropped(parts, at.section, at.index + 1);
    else if (later && at.section + 1 < book->sections->len)
        on_dropped(parts, at.section + 1, 0);
    else if (!later && at.index > 0)
        on_dropped(parts, at.section, at.index - 1);
    else if (!later && at.section > 0)
        on_dropped(parts, at.section - 1, G_MAXINT);
}

static void on_opened(gpointer data, MwReading *reading, const MwBook *book,
                      const MwOrigin *origin G_GNUC_UNUSED)
{
    MwBookParts *parts = data;
    g_autoptr(GError) error = NULL;
    MwPuzzle *puzzle = book ? NULL
                            : mw_book_adopt(mw_book_parts_book(parts),
                                            g_steal_pointer(&reading->design), NULL, &error);
    if (!puzzle) {
        mw_tell(parts->window, _("Could Not Open the File"),
                error ? error->message : _("The file is a whole book, not one maze"));
        return;
    }
    Draft draft = start_draft(parts);
    if (mw_book_find(draft.book, parts->replaced, &draft.place))
        mw_book_replace(draft.book, draft.place, puzzle);
    else
        mw_book_insert(draft.book, (MwBookPlace){draft.place.section, draft.place.index + 1},
                       puzzle);
    parts->replaced = 0;
    draft.id = puzzle->id;
    commit(parts, draft);
}

static void on_maze_chosen(gpointer parts, const char *path)
{
    mw_opener_open_path(((const MwBookParts *)parts)->opener, path);
}

ACTION(on_add_files)
{
    const gboolean replacing = mw_action_is_named(action, "replace");
    parts->replaced = replacing ? mw_book_view_get_pick(parts->view).maze : 0;
    mw_choose_to_open(parts->window, replacing ? MW_OPEN_ONE_MAZE : MW_OPEN_MAZES, on_maze_chosen,
                      parts);
}

ACTION(on_add_list)
{
    mw_list_dialog_present(parts);
}

static void provide_heading(const MwBook *book, guint section)
{
    char **own = &mw_book_section(book, section)->rule.title;
    g_autofree char *title = g_strdup_printf(_("Chapter %u"), section + 1);
    if (!*own)
        mw_set_text(own, title);
}

ACTION(on_add_section)
{
    const Draft draft = start_draft(parts);
    const guint index = draft.place.section + 1;
    MwSection *section = mw_section_new_like(mw_book_section(draft.book, index - 1));
    g_ptr_array_insert(draft.book->sections, (int)index, section);
    provide_heading(draft.book, index);
    if (draft.book->sections->len == 2)
        provide_heading(draft.book, 0);
    commit(parts, draft);
    mw_book_view_pick_section(parts->view, index);
    gtk_widget_activate_action(parts->window, "win.tab", "s", "section");
}

ACTION(on_move_section)
{
    MwBook *book = mw_book_copy(mw_book_parts_book(parts));
    const guint from = mw_book_parts_section(parts);
    const guint to = mw_action_is_named(action, "section-later") ? from + 1 : from - 1;
    g_ptr_array_insert(book->sections, (int)to, g_ptr_array_steal_index(book->sections, from));
    commit(parts, (Draft){book});
    mw_book_view_pick_section(parts->view, to);
}

ACTION(on_delete_section)
{
    MwBook *book = mw_book_copy(mw_book_parts_book(parts));
    const guint index = mw_book_parts_section(parts);
    g_ptr_array_remove_index(book->sections, index);
    commit(parts, (Draft){book});
    mw_book_view_pick_section(parts->view, MAX(index, 1) - 1);
}

ACTION(on_check_pictures)
{
    mw_ask_about_images(parts);
}

static void on_loaded(MwBookParts *parts)
{
    if (mw_book_parts_book(parts)->doubts->len > 0)
        mw_ask_about_images(parts);
}

ACTION(on_export)
{
    mw_book_start_export(parts, mw_action_is_named(action, "print")          ? MW_EXPORT_PRINT
                                : mw_action_is_named(action, "export")       ? MW_EXPORT_PAGES
                                : mw_action_is_named(action, "export-cover") ? MW_EXPORT_COVER
                                                                             : MW_EXPORT_SINGLES);
}

void mw_book_add_actions(MwBookParts *parts)
{
    static const GActionEntry entries[] = {
        {.name = "another", .activate = on_another},
        {.name = "edit", .activate = on_edit},
        {.name = "replace", .activate = on_add_files},
        {.name = "duplicate", .activate = on_duplicate},
        {.name = "delete", .activate = on_delete},
        {.name = "keep", .state = "false", .change_state = on_keep},
        {.name = "feature", .activate = on_feature},
        {.name = "move-earlier", .activate = on_move},
        {.name = "move-later", .activate = on_move},
        {.name = "add-files", .activate = on_add_files},
        {.name = "add-list", .activate = on_add_list},
        {.name = "add-section", .activate = on_add_section},
        {.name = "section-earlier", .activate = on_move_section},
        {.name = "section-later", .activate = on_move_section},
        {.name = "delete-section", .activate = on_delete_section},
        {.name = "check-pictures", .activate = on_check_pictures},
        {.name = "export", .activate = on_export},
        {.name = "print", .activate = on_export},
        {.name = "export-cover", .activate = on_export},
        {.name = "export-singles", .activate = on_export}};
    g_action_map_add_action_entries(G_ACTION_MAP(parts->window), entries, G_N_ELEMENTS(entries),
                                    parts);
    parts->exporter = mw_worker_new(parts);
    parts->opener = mw_opener_new(parts->window, on_opened, parts);
    g_signal_connect_swapped(parts->view, "dropped", G_CALLBACK(on_dropped), parts);
    g_signal_connect_swapped(parts->document, "loaded", G_CALLBACK(on_loaded), parts);
}

void mw_book_update_actions(const MwBookParts *parts)
{
    static const char *const of_maze[] = {"another",   "edit",         "replace",
                                          "duplicate", "delete",       "keep",
                                          "feature",   "move-earlier", "move-later"};
    const MwBook *book = mw_book_parts_book(parts);
    const MwPuzzle *puzzle = mw_book_parts_picked(parts, NULL);
    const guint section = mw_book_parts_section(parts);
    const gboolean settled = !mw_worker_is_busy(mw_book_document_get_worker(parts->document)) &&
                             !mw_worker_is_busy(parts->exporter);
    for (guint i = 0; i < G_N_ELEMENTS(of_maze); i++)
        mw_enable_action(parts->window, of_maze[i], puzzle != NULL);
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(parts->window), "keep")),
        g_variant_new_boolean(puzzle && puzzle->kept));
    mw_enable_action(parts->window, "add-section", book->sections->len < MW_MOST_SECTIONS);
    mw_enable_action(parts->window, "add-list", book->sections->len < MW_MOST_SECTIONS);
    mw_enable_action(parts->window, "section-earlier", section > 0);
    mw_enable_action(parts->window, "section-later", section + 1 < book->sections->len);
    mw_enable_action(parts->window, "delete-section", book->sections->len > 1);
    mw_enable_action(parts->window, "check-pictures", book->candidates->len > 0);
    mw_enable_action(parts->window, "next-volume", settled);
    mw_enable_action(parts->window, "export", settled);
    mw_enable_action(parts->window, "print", settled);
    mw_enable_action(parts->window, "export-cover",
                     settled && book->setup.layout == MW_LAYOUT_BOOK);
    mw_enable_action(parts->window, "export-singles",
                     settled && mw_book_document_get_layout(parts->document)->puzzles->len > 0);
}
