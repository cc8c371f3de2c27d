/* Exports a book: its pages or its cover as a PDF, or its mazes as separate files. */
#pragma once

#include "batch.h"
#include "book-layout.h"
#include "output.h"

/* The caller must commit the output. */
void mw_book_write_pages(MwBookPages pages, MwOutput *output);
gboolean mw_book_write_pdf(MwBookPages pages, const char *path, const MwProgress *progress,
                           GError **error);

/* The book's mazes, each titled with its number. The layout must outlive the batch. */
MwBatch mw_book_as_batch(const MwBookLayout *layout);
