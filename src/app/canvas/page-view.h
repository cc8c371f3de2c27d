/* The page round the maze on the canvas: its paper, its texts and its margins, as they will print.
 */
#pragma once

#include "page/sheet-layout.h"

typedef struct MwPageView MwPageView;

/* Lays out the page. It keeps no reference to the design's maze, and fails if the maze cannot be
 * printed. */
MwPageView *mw_page_view_new(const MwDesign *design, GError **error);
void mw_page_view_free(MwPageView *page);

/* Returns the printed size of a cell, in mm. */
double mw_page_view_cell_size(const MwPageView *page);
/* Returns the rectangle of the paper, in cell pitches. */
MwRect mw_page_view_area(const MwPageView *page);

/* Draws all but the paper and the maze. The painter works in cell pitches. */
void mw_page_view_draw(const MwPageView *page, MwCairoPainter painter);
