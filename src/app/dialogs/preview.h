/* Shows what an export will look like, page by page, with its real size. It is made and
 * drawn on another thread. It signals "settled" once it shows either that or the reason why not. */
#pragma once

#include <gtk/gtk.h>

#include "export.h"

#define MW_TYPE_PREVIEW (mw_preview_get_type())
G_DECLARE_FINAL_TYPE(MwPreview, mw_preview, MW, PREVIEW, GtkBox)

void mw_preview_show_export(MwPreview *self, const MwDesign *design, MwExportOptions options);

/* Whether what it was last asked to show turned out to be impossible. */
gboolean mw_preview_has_failed(MwPreview *self);
