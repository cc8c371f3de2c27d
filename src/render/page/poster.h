/* Spreads a picture over several pages that overlap, with marks to join them by. */
#pragma once

#include "page-setup.h"
#include "paint/painter.h"

/* The marks come this near to the edge of the paper, in mm. */
#define MW_POSTER_BARE_EDGE 6.0

typedef struct {
    MwExtent picture, paper;
    guint across, down; /* the pages in a row, and in a column */
} MwPoster;

/* With `may_turn`, the paper lies whichever way takes fewer pages. */
gboolean mw_poster_init(MwPoster *poster, MwExtent picture, MwExtent paper, gboolean may_turn,
                        GError **error);
/* Returns the transform from the picture to one of its pages. */
MwTransform mw_poster_place_page(const MwPoster *poster, guint index);
/* Covers the border of a page that has been drawn, and puts the marks there. */
void mw_poster_draw_border(const MwPoster *poster, guint index, MwPainter *painter);

/* Returns what all its pages show together, in the units of the picture. */
MwRect mw_poster_bounds(const MwPoster *poster);
/* Draws the lines along which the pages are joined, for a view of the whole. */
void mw_poster_draw_seams(const MwPoster *poster, MwPainter *painter, double width);

/* Returns the area of two by two pages, which is the least that a poster of no given size fills. */
MwExtent mw_poster_smallest(MwExtent paper);
/* Returns the size of the fewest equal pages, within the limit of PDF, that hold a picture. */
MwExtent mw_poster_largest_paper(MwExtent picture);
