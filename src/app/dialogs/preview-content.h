/* The content of an export preview: one page, and a line that gives its size. All sheets of a
 * poster are shown on that one page. It is shared between threads. */
#pragma once

#include "export.h"
#include "image/image.h"

#include <gtk/gtk.h>

typedef struct {
    MwPageSource pages;
    char *summary;
    MwExport *export;

    char *text; /* the first lines of a text format */
} MwPreviewContent;

MwPreviewContent *mw_preview_content_of_export(const MwDesign *design, MwExportOptions options,
                                               const MwProgress *progress, GError **error);

void mw_preview_content_unref(MwPreviewContent *content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwPreviewContent, mw_preview_content_unref)

/* Draws a page into a new image whose longer side has this many pixels. */
cairo_surface_t *mw_preview_draw_page(const MwPageSource *pages, guint page, int pixels,
                                      gboolean framed, const MwProgress *progress);

GdkTexture *mw_texture_from_surface(cairo_surface_t *surface);
