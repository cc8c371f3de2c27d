/* The saved book: a versioned GVariant with a checksum. docs/formats.md describes it. */
#pragma once

#include "book.h"
#include "output.h"

#define MW_BOOK_EXTENSION ".mzb"

/* Whether the path has that extension, in any case. */
gboolean mw_names_a_book(const char *path);

/* Leaves the commit to the caller. */
void mw_book_write(const MwBook *book, MwOutput *output);
gboolean mw_book_save(const MwBook *book, const char *path, const MwProgress *progress,
                      GError **error);

/* Reads all of it or nothing. mw_is_book_file() tells which bytes are meant for it. */
MwBook *mw_book_read(GBytes *bytes, const MwProgress *progress, GError **error);
