#include "worksheet-actions.h"

#include "action-handler.h"
#include "book/book-window.h"
#include "book/list-dialog.h"
#include "worksheets.h"

static const MwBookParts *present_sheets(const MwWindowParts *parts, gboolean for_names)
{
    MwBookWindow *window =
        mw_book_window_new(gtk_window_get_application(GTK_WINDOW(parts->window)));
    const MwBookParts *sheets = mw_book_window_get_parts(window);
    mw_book_document_load(sheets->document,
                          mw_worksheets_new(mw_document_get_design(parts->document), for_names));
    gtk_window_present(GTK_WINDOW(window));
    return sheets;
}

MW_ACTION(on_level_sheets, MwWindowParts, parts)
{
    present_sheets(parts, FALSE);
}

MW_ACTION(on_name_sheets, MwWindowParts, parts)
{
    mw_list_dialog_present(present_sheets(parts, TRUE));
}

void mw_window_add_worksheet_actions(MwWindowParts *parts)
{
    static const GActionEntry entries[] = {{"level-sheets", on_level_sheets},
                                           {"name-sheets", on_name_sheets}};
    g_action_map_add_action_entries(G_ACTION_MAP(parts->window), entries, G_N_ELEMENTS(entries),
                                    parts);
}
