/* Shows the pages of a book, small or large, or its cover. Its mazes are picked and dragged here.
 *
 * Signals:
 * - "picked": the user has picked another maze or page.
 * - "dropped" (guint section, guint index): the picked maze was dragged to that place.
 * - "menu" (double x, double y): the user asks for the menu of the picked maze. */
#pragma once

#include "page-arrangement.h"

#define MW_TYPE_BOOK_VIEW (mw_book_view_get_type())
G_DECLARE_FINAL_TYPE(MwBookView, mw_book_view, MW, BOOK_VIEW, GtkDrawingArea)

void mw_book_view_set_layout(MwBookView *self, MwBookLayout *layout);
void mw_book_view_set_mode(MwBookView *self, MwViewMode mode);
GtkAdjustment *mw_book_view_get_adjustment(MwBookView *self);

MwPick mw_book_view_get_pick(MwBookView *self);
/* These select a page, a maze or a section, and scroll to it. Selecting a page also selects its
 * first maze. */
void mw_book_view_pick_page(MwBookView *self, guint page);
void mw_book_view_pick_maze(MwBookView *self, guint id);
void mw_book_view_pick_section(MwBookView *self, guint section);

/* Returns the rectangle, in widget coordinates, of the puzzle (not the answer) with this index. */
MwRect mw_book_view_locate(MwBookView *self, guint index);
