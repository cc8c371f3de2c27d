/* Spreads a sheet over several pages that overlap, with marks to join them by. */
#pragma once

#include "sheet.h"

/* Sets the sheet's pages. With `may_turn`, the paper lies whichever way takes fewer. */
gboolean mw_poster_spread(MwSheet *sheet, MwExtent paper, gboolean may_turn, GError **error);

/* The room on two by two pages, which a poster of no given size fills at least. */
MwExtent mw_poster_smallest(MwExtent paper);

/* The fewest equal pages, within the limit of PDF, that hold a picture. */
MwExtent mw_poster_largest_paper(MwExtent picture);
