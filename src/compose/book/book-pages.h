/* Draws the pages of a book. */
#pragma once

#include "slot.h"

MwBookPages mw_book_pages(const MwBookLayout *layout);

/* Returns one of the mazes on a page, in its place. */
MwSlot mw_book_page_slot(const MwBookLayout *layout, guint page, guint slot);
