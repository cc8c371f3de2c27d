/* The pages of a book that hold no puzzle: front matter, headings, the certificate, and the inside
 * of a card. */
#pragma once

#include "typesetter.h"

/* Does nothing for a page of any other kind. */
void mw_draw_front_or_back_matter(const MwTypesetter *setter, guint page);
