/* Pages of one size that can be drawn in any order: what a PDF, the printer and a preview take. */
#pragma once

#include "cairo-painter.h"
#include "page-setup.h"

typedef struct MwPageSource MwPageSource;

struct MwPageSource {
    guint count;
    MwExtent extent;
    MwColor flatten_onto; /* visible where the pages may hold no transparency */
    /* Draws in millimetres from the top left corner. */
    void (*draw)(const MwPageSource *pages, guint index, MwPainter *painter);
};

/* `scale` is the context's units to a millimetre. */
static inline gboolean mw_page_source_try_draw(const MwPageSource *pages, guint index, cairo_t *cr,
                                               double scale, const MwProgress *progress,
                                               GError **error)
{
    MwCairoPainter painter = mw_cairo_painter(cr, (MwTransform){scale, {0, 0}});
    painter.painter.error = error;
    painter.progress = progress;
    painter.flatten_onto = pages->flatten_onto;
    pages->draw(pages, index, &painter.painter);
    return !painter.painter.stopped;
}

/* For a preview, where a page that is cut short does no harm. */
static inline void mw_page_source_draw(const MwPageSource *pages, guint index, cairo_t *cr,
                                       double scale, const MwProgress *progress)
{
    mw_page_source_try_draw(pages, index, cr, scale, progress, NULL);
}
