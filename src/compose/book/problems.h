/* The preflight check of a book: finds what a printer would reject, or a buyer would complain
 * of. */
#pragma once

#include "book-layout.h"

typedef struct {
    guint page; /* where it shows */
    char *message;
    gboolean blocks; /* it prevents the export, and is not just a warning */
} MwBookProblem;

typedef enum {
    MW_CHECK_ALL,
    MW_CHECK_FRESH, /* skips the generated mazes, which the filler has just checked */
    MW_CHECK_COVER,
} MwBookCheck;

/* Fails if the paper, the margins or the number of pages cannot be printed. It also works on a
 * planned layout. */
gboolean mw_book_check_pages(const MwBookLayout *layout, GError **error);

/* Returns an array of MwBookProblem, or NULL if it is cancelled. */
GArray *mw_book_find_problems(const MwBookLayout *layout, MwBookCheck check,
                              const MwProgress *progress, GError **error);
