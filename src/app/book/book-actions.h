/* The actions of a book's window that change or export the book. All are named "win.". */
#pragma once

#include "book-parts.h"

/* The parts must live as long as their window. This gives them their opener and their exporter. */
void mw_book_add_actions(MwBookParts *parts);
/* Call this when the book, the pick or the work under way has changed. */
void mw_book_update_actions(const MwBookParts *parts);
