/* What the actions and the forms of a book's window work on. */
#pragma once

#include "book-document.h"
#include "book-view.h"
#include "files/file-controller.h"
#include "files/maze-opener.h"
#include "toasts.h"

typedef struct {
    GtkWidget *window;
    MwBookDocument *document;
    MwBookView *view;
    MwFileController *files;
    MwToastOverlay *toasts;
    MwWorker *exporter; /* its callbacks get these parts as their owner */
    MwOpener *opener;   /* reads the maze files that are added to the book */
    guint replaced;     /* the id of the maze that the next opened file replaces, or 0 */
} MwBookParts;

static inline const MwBook *mw_book_parts_book(const MwBookParts *parts)
{
    return mw_book_document_get_book(parts->document);
}

/* Returns the picked maze, or NULL. `place` may be NULL. */
static inline MwPuzzle *mw_book_parts_picked(const MwBookParts *parts, MwBookPlace *place)
{
    return mw_book_find(mw_book_parts_book(parts), mw_book_view_get_pick(parts->view).maze, place);
}

static inline guint mw_book_parts_section(const MwBookParts *parts)
{
    return mw_book_view_get_pick(parts->view).section;
}
