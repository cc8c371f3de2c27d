/* Where the pages of a book lie on the screen: in facing pairs, row after row. All lengths are in
 * pixels, from the top of the first row. */
#pragma once

#include "page/page-source.h"

typedef struct {
    guint count;
    guint across; /* spreads in a row */
    guint facing; /* pages in a spread: 1, or 2 with the first page alone on the right */
    MwExtent page;
    double left, scale; /* `scale` is in pixels per mm */
} MwSpreads;

/* Lays out the pages for a view of this size. If `large` is set, one spread fills the view. */
MwSpreads mw_spreads_new(const MwPageSource *pages, gboolean facing, gboolean large, MwExtent view);

double mw_spreads_height(const MwSpreads *spreads);
MwRect mw_spreads_page(const MwSpreads *spreads, guint page);
/* Returns the first page of the row at this height, or the number of pages past the last row. */
guint mw_spreads_first_at(const MwSpreads *spreads, double y);
double mw_spreads_row_height(const MwSpreads *spreads);
