/* The pages of a book that hold no puzzle: front matter, headings, the certificate, and the inside
 * of a card. */
#pragma once

#include "typesetter.h"

/* It draws nothing on any other page. */
void mw_draw_front_or_back_matter(const MwTypesetter *setter, guint page);
