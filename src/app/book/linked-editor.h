/* Opens one maze of a book in the editor's own window. Each change there goes into the book at
 * once, and each in the book comes back. The window closes when the maze or the book is gone. */
#pragma once

#include "book-parts.h"

void mw_linked_editor_present(const MwBookParts *parts, guint id);
