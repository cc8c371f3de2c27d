/* The files that `book` writes. */
#pragma once

#include "batch.h"
#include "book/book.h"
#include "options.h"

/* Each is an array of MwDestination. */
typedef struct {
    GArray *saved, *printed, *covers;
    GArray *singles; /* destinations whose name pattern gives each maze a file of its own */
} MwBookOutputs;

/* Reads -o, --answer and --cover, and then --list, whose columns may be placeholders in those file
 * names. */
gboolean mw_book_outputs_init(MwBookOutputs *outputs, MwOptions *options, MwList **list,
                              GError **error);
void mw_book_outputs_clear(MwBookOutputs *outputs);

/* Whether any destination holds the whole book, as opposed to single mazes. */
gboolean mw_book_outputs_are_bound(const MwBookOutputs *outputs);

/* Fails if a file is named twice, or would overwrite one of `sources`, an array of MwSource. */
gboolean mw_book_outputs_check(const MwBookOutputs *outputs, guint count, const GArray *sources,
                               GError **error);

/* Writes all the files or none. It writes none if the book has a problem that prevents printing.
 * `fresh` says that the mazes have just been generated, not read from a file. */
gboolean mw_book_outputs_write(const MwBookOutputs *outputs, const MwBook *book, gboolean fresh,
                               guint threads, const MwProgress *progress, GError **error);
