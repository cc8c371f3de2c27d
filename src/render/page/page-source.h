/* Pages of one size that can be drawn in any order: what a PDF, the printer and a preview take. */
#pragma once

#include "page-setup.h"
#include "paint/cairo-painter.h"

typedef struct MwPageSource MwPageSource;

struct MwPageSource {
    guint count;
    MwExtent extent;
    double bare_edge; /* the width of the margin that a printer may cut off without loss */
    gboolean opaque;  /* the pages may hold no transparency */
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
    painter.prints = TRUE;
    painter.flattens = pages->opaque;
    pages->draw(pages, index, &painter.painter);
    return !painter.painter.stopped;
}

/* For a preview, where a page that is cut short does no harm. */
static inline void mw_page_source_draw(const MwPageSource *pages, guint index, cairo_t *cr,
                                       double scale, const MwProgress *progress)
{
    mw_page_source_try_draw(pages, index, cr, scale, progress, NULL);
}

/* Returns where a page goes on a sheet of paper, of which the printer cannot reach a margin. All
 * lengths are in mm. The page is centred, and shrunk only as far as its ink needs. */
static inline MwTransform mw_page_source_place(const MwPageSource *pages, MwExtent paper,
                                               double margin)
{
    const MwRect page = {0, 0, pages->extent.width, pages->extent.height};
    const MwRect sheet = {0, 0, paper.width, paper.height};
    const double scale =
        MIN(mw_rect_fit(page, sheet),
            mw_rect_fit(mw_rect_grow(page, -pages->bare_edge), mw_rect_grow(sheet, -margin)));
    return mw_transform_pinning(MIN(scale, 1), mw_rect_center(page), mw_rect_center(sheet));
}
