/* A set of worksheets: a book whose pages are loose sheets with the same settings, either one for
 * each level or one for each pupil. */
#pragma once

#include "book/book.h"

/* Makes the book a set of worksheets. With `by_level`, its section has an easy, a medium and a hard
 * sheet. */
void mw_worksheets_set_up(MwBook *book, gboolean by_level);

/* Returns a set with the settings of this design, whose mazes are still to be made. It has an easy,
 * a medium and a hard sheet; or, `for_names`, one sheet as the model for those of a list. */
MwBook *mw_worksheets_new(const MwDesign *design, gboolean for_names);
