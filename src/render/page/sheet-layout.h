/* One maze laid out with its title and caption, on a page or at its own size, or as a poster. */
#pragma once

#include "maze/scene.h"
#include "page-source.h"
#include "panel.h"
#include "poster.h"

/* The narrowest passage, in mm, that a pencil can follow, and that still shows in an answer. */
#define MW_NARROWEST_PASSAGE 1.5
#define MW_NARROWEST_ANSWER 0.45
/* What print on demand allows, in mm: the finest line, and the inside margin of the thinnest book.
 */
#define MW_KDP_THINNEST 0.3
#define MW_KDP_INSIDE_MARGIN (0.375 * MW_MM_PER_INCH)
#define MW_KDP_INK(dpi) ((MwInk){dpi, MW_KDP_THINNEST})

typedef enum {
    MW_MEDIUM_PAPER,  /* PDF and print: on the locale's paper unless a page is chosen */
    MW_MEDIUM_VECTOR, /* at its own size unless a page is chosen */
    MW_MEDIUM_PIXELS, /* likewise, with cells of whole pixels */
} MwMedium;

typedef struct MwSheetLayout MwSheetLayout;

struct MwSheetLayout {
    MwPageSource pages;
    MwScene scene;
    MwExtent extent;       /* of the whole picture, which a poster spreads over its pages */
    MwTransform placement; /* from cell pitches to millimetres */
    double margin;
    double background_inset; /* how far the background stays from the edge of a page */
    double hairline;         /* if set, all is drawn as outlines of this width */
    MwPanel panel;
    MwRect panel_box;
    MwPoster poster; /* all 0 for a single page */
    /* By default this draws the scene. It may be replaced, with `drawing` as its data. */
    void (*draw_maze)(const MwSheetLayout *sheet, MwPainter *painter);
    gconstpointer drawing;
};

/* The design and the solution, which may be NULL, must outlive the sheet. */
MwSheetLayout *mw_sheet_layout_new(const MwDesign *design, const MwSolutionPath *solution,
                                   MwMedium medium, double dpi, GError **error);
void mw_sheet_layout_free(MwSheetLayout *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwSheetLayout, mw_sheet_layout_free)

MwInk mw_page_ink(const MwPageSetup *page, double dpi);
/* Returns the area available to the maze and its markers on the design's paper, upright or
 * turned. */
MwExtent mw_room_on_page(const MwDesign *design, gboolean turned);
/* The one rule for turning a page, or a part of a book's page, sideways. `upright` and `turned` are
 * the areas that the maze gets each way, in any unit. Where it does not fit, pass 0 or less: the
 * lower, the further it is from fitting. `among_several` says that it shares its page. */
gboolean mw_is_worth_turning(double upright, double turned, gboolean among_several);
/* Returns the narrowest passage that the scene may be printed with. */
double mw_narrowest_passage(const MwScene *scene);

/* Refuses any text of the design that no installed font can draw. */
gboolean mw_design_check_glyphs(const MwDesign *design, GError **error);

/* Returns the area of its page, or of all the pages of a poster. */
MwRect mw_sheet_layout_bounds(const MwSheetLayout *sheet);
/* Returns the size of the picture in whole pixels. */
MwExtent mw_sheet_layout_pixels(const MwSheetLayout *sheet, double dpi);

/* Draws the whole picture, in millimetres, without its background. */
void mw_sheet_layout_draw(const MwSheetLayout *sheet, MwPainter *painter);
void mw_sheet_layout_draw_background(const MwSheetLayout *sheet, MwPainter *painter);

/* Whether a maze's passages are wide enough to follow at some scale. */
typedef struct {
    double passage, narrowest; /* in mm: its passages, and the least that they should be */
    MwSize fitting;            /* the largest size whose passages would be wide enough */
} MwLegibility;

MwLegibility mw_measure_legibility(const MwScene *scene, double scale, double narrowest);
/* Refuses passages that are too narrow. `advice` ends the message. */
gboolean mw_check_legibility(MwLegibility legibility, const char *advice, GError **error);
