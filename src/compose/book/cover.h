/* The wrap-around cover of a book: back, spine and front on one page, with a bleed all round. */
#pragma once

#include "book-layout.h"

MwBookPages mw_book_cover(const MwBookLayout *layout);

/* In mm. */
double mw_book_spine_width(const MwBookLayout *layout);

/* Fails if a text does not fit, or a picture's resolution is too low. */
gboolean mw_book_check_cover(const MwBookLayout *layout, GError **error);
