/* A dialog that adds a section with a maze for each pasted line, each row of a table, or each image
 * in a folder. The new section follows the selected one, and copies its settings. */
#pragma once

#include "book-parts.h"

#define MW_TYPE_LIST_DIALOG (mw_list_dialog_get_type())
G_DECLARE_FINAL_TYPE(MwListDialog, mw_list_dialog, MW, LIST_DIALOG, AdwWindow)

void mw_list_dialog_present(const MwBookParts *parts);
