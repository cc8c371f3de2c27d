/* Chooses a format and a size with a preview, and writes the puzzle, its answer or both.
 * Properties: "document", "analysis" and "files". Signal: "written" (a path, and another or NULL).
 */
#pragma once

#include <adwaita.h>

#define MW_TYPE_EXPORT_DIALOG (mw_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(MwExportDialog, mw_export_dialog, MW, EXPORT_DIALOG, AdwWindow)
