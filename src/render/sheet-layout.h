/* One maze laid out with its title and caption, on a page or at its own size, or as a poster. */
#pragma once

#include "page-source.h"
#include "poster.h"
#include "scene.h"

/* The narrowest passage, in mm, that a pencil can follow, and that still shows in an answer. */
#define MW_NARROWEST_PASSAGE 1.5
#define MW_NARROWEST_ANSWER 0.45
/* What print on demand allows, in mm: the finest line, the smallest type (a little over 7 pt), and
 * the inside margin of the thinnest book. */
#define MW_KDP_THINNEST 0.3
#define MW_SMALLEST_TYPE (7.5 * MW_MM_PER_POINT)
#define MW_KDP_INSIDE_MARGIN (0.375 * MW_MM_PER_INCH)
#define MW_KDP_INK(dpi) ((MwInk){dpi, MW_KDP_THINNEST, MW_SMALLEST_TYPE})

typedef enum {
    MW_MEDIUM_PAPER,  /* PDF and print: on the locale's paper unless a page is chosen */
    MW_MEDIUM_VECTOR, /* at its own size unless a page is chosen */
    MW_MEDIUM_PIXELS, /* likewise, with cells of whole pixels */
} MwMedium;

typedef struct {
    MwPageSource pages;
    MwScene scene;
    MwExtent extent;       /* of the whole picture, which a poster spreads over its pages */
    MwTransform placement; /* from cell pitches to millimetres */
    double margin;
    double text_size;
    double title_top, caption_top;
    MwPoster poster; /* all 0 for a single page */
} MwSheetLayout;

/* The design and the solution, which may be NULL, must outlive the sheet. */
MwSheetLayout *mw_sheet_layout_new(const MwDesign *design, const MwSolutionPath *solution,
                                   MwMedium medium, double dpi, GError **error);
void mw_sheet_layout_free(MwSheetLayout *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwSheetLayout, mw_sheet_layout_free)

/* Returns the size of the picture in whole pixels. */
MwExtent mw_sheet_layout_pixels(const MwSheetLayout *sheet, double dpi);

/* Draws the whole picture, in millimetres, without its background. */
void mw_sheet_layout_draw(const MwSheetLayout *sheet, MwPainter *painter);
void mw_sheet_layout_draw_background(const MwSheetLayout *sheet, MwPainter *painter);

/* The refusal for a maze whose passages come out too narrow at this scale. `advice` ends it. */
gboolean mw_check_passages(const MwScene *scene, double scale, double narrowest, const char *advice,
                           GError **error);
