/* The open book with its history. A change takes effect at once, and the mazes that it calls for
 * are made on another thread, as a part of the same undo step. It is an MwSaveable. */
#pragma once

#include "book/book-layout.h"
#include "document/saveable.h"
#include "worker.h"

#define MW_TYPE_BOOK_DOCUMENT (mw_book_document_get_type())
G_DECLARE_FINAL_TYPE(MwBookDocument, mw_book_document, MW, BOOK_DOCUMENT, GObject)

/* Takes the book over, forgets the history, and emits "loaded". */
void mw_book_document_load(MwBookDocument *self, MwBook *book);
/* Takes over a changed copy of the book. Changes in a row with one `topic`, which may be NULL, are
 * one undo step. */
void mw_book_document_change(MwBookDocument *self, MwBook *book, const char *topic);

/* Says what the last change has taken from the user's work. It is NULL again after the next. */
void mw_book_document_tell_loss(MwBookDocument *self, const char *loss);
const char *mw_book_document_get_loss(MwBookDocument *self);

/* Both are good until the next change. */
const MwBook *mw_book_document_get_book(MwBookDocument *self);
MwBookLayout *mw_book_document_get_layout(MwBookDocument *self);

/* Why some mazes could not be made, or NULL. */
const char *mw_book_document_get_problem(MwBookDocument *self);
MwWorker *mw_book_document_get_worker(MwBookDocument *self);
