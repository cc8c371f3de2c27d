/* Shows what an export will look like, page by page, with its real size. The preview is made on
 * another thread. The signal "settled" is emitted once it, or an error message, is shown. */
#pragma once

#include <gtk/gtk.h>

#include "export.h"

#define MW_TYPE_PREVIEW (mw_preview_get_type())
G_DECLARE_FINAL_TYPE(MwPreview, mw_preview, MW, PREVIEW, GtkBox)

void mw_preview_show_export(MwPreview *self, const MwDesign *design, MwExportOptions options);

/* Whether the last requested preview ended in an error. */
gboolean mw_preview_has_failed(MwPreview *self);
