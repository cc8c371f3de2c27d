/* A puzzle book: its mazes, all different, in rising order, and the pages that they go on. */
#pragma once

#include "batch.h"
#include "book-types.h"

typedef struct {
    const MwDesign *style; /* the look, the page, and the recipe with its seed */
    const MwBookPlan *plan;
    const GPtrArray *own; /* of MwDesign; they go in by their difficulty */
    guint threads;
    gboolean loose; /* the mazes go into single files, so the pages need not suit them */
} MwBookOrder;

MwBook *mw_book_new(MwBookOrder order, const MwProgress *progress, GError **error);
void mw_book_free(MwBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwBook, mw_book_free)

gboolean mw_book_write(const MwBook *book, const char *path, const MwProgress *progress,
                       GError **error);

/* The book's mazes, each titled with its number, for writing as single files. */
MwBatch mw_book_as_batch(const MwBook *book);
