/* The saved book: a versioned GVariant with a checksum. docs/formats.md describes it. */
#pragma once

#include "book.h"
#include "output.h"

#define MW_BOOK_EXTENSION ".mzb"

/* Whether the path has that extension, in any case. */
gboolean mw_names_a_book(const char *path);

/* The caller must commit the output. */
void mw_book_write(const MwBook *book, MwOutput *output);
gboolean mw_book_save(const MwBook *book, const char *path, const MwProgress *progress,
                      GError **error);

/* Returns NULL if any part of the file is invalid. mw_is_book_file() recognises the format. */
MwBook *mw_book_read(GBytes *bytes, const MwProgress *progress, GError **error);
