/* The arrangement of a book's pages in its view: their positions, hit testing and painting. */
#pragma once

#include "page-pictures.h"
#include "spreads.h"

typedef enum {
    MW_VIEW_THUMBNAILS,
    MW_VIEW_FACING,
    MW_VIEW_COVER,
} MwViewMode;

typedef struct {
    guint page;
    guint section;
    guint maze; /* the id of a puzzle, or 0 for a page without one */
} MwPick;

typedef struct {
    GtkWidget *widget;
    MwBookLayout *layout;
    MwViewMode mode;
    MwSpreads spreads;
    MwPagePictures *pictures;
    GtkAdjustment *adjustment;
    MwPick pick;
    gboolean dragging;
    MwPoint pointer; /* during a drag */
} MwPageArrangement;

#define MW_NO_MAZE G_MAXUINT

typedef struct {
    guint page;
    guint maze; /* its index in the book, or MW_NO_MAZE */
} MwHit;

/* Points and rectangles are in the widget. */
MwRect mw_page_arrangement_slot_rect(const MwPageArrangement *arrangement, guint page, guint slot);
gboolean mw_page_arrangement_find_hit(const MwPageArrangement *arrangement, MwPoint point,
                                      MwHit *hit);

/* Paints the visible pages, and requests any of their pictures that are missing. */
void mw_page_arrangement_paint(const MwPageArrangement *arrangement, cairo_t *cr);
