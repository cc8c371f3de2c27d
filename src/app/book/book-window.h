/* One book with its pages, its sidebar and the actions on its mazes. */
#pragma once

#include "book-parts.h"

#define MW_TYPE_BOOK_WINDOW (mw_book_window_get_type())
G_DECLARE_FINAL_TYPE(MwBookWindow, mw_book_window, MW, BOOK_WINDOW, AdwApplicationWindow)

MwBookWindow *mw_book_window_new(GtkApplication *application);
const MwBookParts *mw_book_window_get_parts(MwBookWindow *self);
