/* Shows what an export or a book will look like, page by page, with its real size. It is made and
 * drawn on another thread. It signals "settled" once it shows either that or the reason why not. */
#pragma once

#include "book.h"

#include <gtk/gtk.h>

#define MW_TYPE_PREVIEW (mw_preview_get_type())
G_DECLARE_FINAL_TYPE(MwPreview, mw_preview, MW, PREVIEW, GtkBox)

void mw_preview_show_export(MwPreview *self, const MwDesign *design, MwExportOptions options);

/* All that it takes to make a book on another thread. */
typedef struct {
    MwDesign *style;
    MwBookPlan plan;
    GPtrArray *own;
} MwBookRequest;

MwBookRequest *mw_book_request_copy(const MwBookRequest *request);
void mw_book_request_free(MwBookRequest *request);

void mw_preview_show_book(MwPreview *self, const MwBookRequest *request);

/* Whether what it was last asked to show turned out to be impossible. */
gboolean mw_preview_has_failed(MwPreview *self);
