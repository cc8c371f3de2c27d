/* Opens one maze of a book in an editor window, and keeps the two in sync in both directions. The
 * window closes when the maze is deleted or the book is closed. */
#pragma once

#include "book-parts.h"

void mw_linked_editor_present(const MwBookParts *parts, guint id);
