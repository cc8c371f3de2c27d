/* The files that `book` writes. */
#pragma once

#include "batch.h"
#include "book/book.h"
#include "options.h"

/* Each is an array of MwDestination. */
typedef struct {
    GArray *saved, *printed, *covers;
    GArray *singles; /* those whose name gives each maze a file */
} MwBookOutputs;

/* Reads -o, --answer and --cover, and then --list, which may be named in them. */
gboolean mw_book_outputs_init(MwBookOutputs *outputs, MwOptions *options, MwList **list,
                              GError **error);
void mw_book_outputs_clear(MwBookOutputs *outputs);

/* Whether any of them has the book's pages. */
gboolean mw_book_outputs_are_bound(const MwBookOutputs *outputs);

/* Refuses a file that is named twice, or is among the MwSource. */
gboolean mw_book_outputs_check(const MwBookOutputs *outputs, guint count, const GArray *sources,
                               GError **error);

/* Writes all the files or none, and none if a problem of the book stops it from being printed. A
 * `fresh` book has just been filled. */
gboolean mw_book_outputs_write(const MwBookOutputs *outputs, const MwBook *book, gboolean fresh,
                               guint threads, const MwProgress *progress, GError **error);
