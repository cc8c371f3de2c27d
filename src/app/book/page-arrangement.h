/* The pages of a book as they lie in its view: what is where, and their painting. */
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
MwRect mw_page_arrangement_slot_rect(const MwPageArrangement *desk, guint page, guint slot);
gboolean mw_page_arrangement_find_hit(const MwPageArrangement *desk, MwPoint point, MwHit *hit);

/* This also asks for the pictures that are in sight. */
void mw_page_arrangement_paint(const MwPageArrangement *desk, cairo_t *cr);
