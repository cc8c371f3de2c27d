/* Finds whatever a printer would reject in a book, or a buyer would return it for. */
#pragma once

#include "book-layout.h"

typedef struct {
    guint page; /* where it shows */
    char *message;
    gboolean blocks; /* the book is not exported with it */
} MwBookProblem;

typedef enum {
    MW_CHECK_ALL,
    MW_CHECK_FRESH, /* but for the mazes that the filler has just made, and checked */
    MW_CHECK_COVER,
} MwBookCheck;

/* Refuses a paper, margins or a number of pages that cannot be printed. The layout may be planned.
 */
gboolean mw_book_check_pages(const MwBookLayout *layout, GError **error);

/* Returns an array of MwBookProblem, or NULL if it is cancelled. */
GArray *mw_book_find_problems(const MwBookLayout *layout, MwBookCheck check,
                              const MwProgress *progress, GError **error);
