#include "worksheet-actions.h"

#include "action-handler.h"
#include "book/book-window.h"
#include "book/list-dialog.h"
#include "window.h"
#include "worksheets.h"

static void present_sheets(GtkApplication *application, gboolean for_names)
{
    GtkWindow *editor = gtk_application_get_active_window(application);
    if (!MW_IS_WINDOW(editor))
        return;
    const MwDesign *design =
        mw_document_get_design(mw_window_get_parts(MW_WINDOW(editor))->document);
    MwBookWindow *window = mw_book_window_new(application);
    const MwBookParts *sheets = mw_book_window_get_parts(window);
    mw_book_document_load(sheets->document, mw_worksheets_new(design, for_names));
    gtk_window_present(GTK_WINDOW(window));
    if (for_names)
        mw_list_dialog_present(sheets);
}

MW_ACTION(on_level_sheets, GtkApplication, application)
{
    present_sheets(application, FALSE);
}

MW_ACTION(on_name_sheets, GtkApplication, application)
{
    present_sheets(application, TRUE);
}

void mw_add_worksheet_actions(GtkApplication *application)
{
    static const GActionEntry entries[] = {{.name = "level-sheets", .activate = on_level_sheets},
                                           {.name = "name-sheets", .activate = on_name_sheets}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                    application);
}
