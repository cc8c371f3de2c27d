/* What surrounds a maze on a page: its texts, stars, name line and frame, in one of the page
 * styles. Single sheets and books share it. All lengths are in mm. */
#pragma once

#include "design.h"
#include "paint/painter.h"

#define MW_MOST_STARS 5U

/* From the top down. The maze comes after the instruction. */
typedef enum {
    MW_PANEL_TITLE,
    MW_PANEL_STORY,
    MW_PANEL_INSTRUCTION,
    MW_PANEL_ANSWER,
    MW_PANEL_CAPTION,
    MW_PANEL_TEXTS,
} MwPanelText;

typedef struct {
    MwPageStyle style;
    const char *font;
    MwColor ink;
    double size; /* of the title's type; all distances follow from it */
    double smallest_type;
    char *stressed;              /* the words of the instruction that are set in bold, or NULL */
    char *texts[MW_PANEL_TEXTS]; /* each may be NULL */
    guint badge;                 /* a number beside a playful title, or 0 */
    guint stars;                 /* 0 for none */
    gboolean name_line;
    gboolean shrinks_title; /* a long title is made smaller before it is wrapped */
} MwPanel;

/* Returns the design's own panel, without a size. The design must outlive it. */
MwPanel mw_panel_of(const MwDesign *design, gboolean solved);
void mw_panel_clear(MwPanel *panel);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwPanel, mw_panel_clear)

/* Sets the size, or a larger one where a title would not stand out from the smallest type. */
void mw_panel_set_size(MwPanel *panel, double size);
void mw_panel_set_text(MwPanel *panel, MwPanelText which, const char *text);
gboolean mw_panel_is_empty(const MwPanel *panel);
MwPaintNeeds mw_panel_needs(const MwPanel *panel);

/* Returns the width that it takes on each side of the maze. */
double mw_panel_side(const MwPanel *panel);
/* Returns the part of the box that is left for the maze. Its width or height may be negative. */
MwRect mw_panel_maze_area(const MwPanel *panel, MwRect box);
/* Returns the box to draw the panel in. A framed panel keeps the whole box; a plain one shrinks so
 * that its texts stay close to a maze of this height. `area` comes from mw_panel_maze_area(). */
MwRect mw_panel_hug(const MwPanel *panel, MwRect box, MwRect area, double maze_height);

void mw_panel_draw(const MwPanel *panel, MwRect box, MwPainter *painter);
