/* The actions of a book's window that change or export the book. All are named "win.". */
#pragma once

#include "book-parts.h"

/* Adds the actions to the window, and creates `parts->opener` and `parts->exporter`. `parts` must
 * live as long as the window. */
void mw_book_add_actions(MwBookParts *parts);
/* Enables and disables the actions. Call it when the book, the selection or a worker's state has
 * changed. */
void mw_book_update_actions(const MwBookParts *parts);
