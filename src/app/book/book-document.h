/* The open book with its undo history; an MwSaveable. A change takes effect at once. Any mazes that
 * it needs are then generated on another thread, as part of the same undo step. */
#pragma once

#include "book/book-layout.h"
#include "document/saveable.h"
#include "worker.h"

#define MW_TYPE_BOOK_DOCUMENT (mw_book_document_get_type())
G_DECLARE_FINAL_TYPE(MwBookDocument, mw_book_document, MW, BOOK_DOCUMENT, GObject)

/* Takes ownership of the book, clears the history, and emits "loaded". */
void mw_book_document_load(MwBookDocument *self, MwBook *book);
/* Takes ownership of a changed copy of the book. Consecutive changes with the same `topic` are one
 * undo step. `topic` may be NULL. */
void mw_book_document_change(MwBookDocument *self, MwBook *book, const char *topic);

/* Set and get the message about work of the user's that the last change has discarded. The next
 * change clears it. */
void mw_book_document_tell_loss(MwBookDocument *self, const char *loss);
const char *mw_book_document_get_loss(MwBookDocument *self);

/* Both results are valid until the next change. */
const MwBook *mw_book_document_get_book(MwBookDocument *self);
MwBookLayout *mw_book_document_get_layout(MwBookDocument *self);

/* Why some mazes could not be made, or NULL. */
const char *mw_book_document_get_problem(MwBookDocument *self);
MwWorker *mw_book_document_get_worker(MwBookDocument *self);
