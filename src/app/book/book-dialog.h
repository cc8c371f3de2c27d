/* Plans a book with a preview, and writes it as one PDF or as single files. Its mazes take their
 * look from the open maze. Property: "document". Signal: "written" (a path, and NULL). */
#pragma once

#include <adwaita.h>

#define MW_TYPE_BOOK_DIALOG (mw_book_dialog_get_type())
G_DECLARE_FINAL_TYPE(MwBookDialog, mw_book_dialog, MW, BOOK_DIALOG, AdwWindow)
