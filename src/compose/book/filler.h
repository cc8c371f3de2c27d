/* Makes the mazes that a book lacks. No two have the same walls, and none is in an earlier volume.
 */
#pragma once

#include "book.h"
#include "maze-list.h"

typedef struct {
    const MwList *list; /* with a row for each maze that is due; may be NULL */
    guint threads;
    gboolean loose; /* the mazes go into single files, so the pages need not suit them */
} MwFilling;

/* Brings an outdated section, or else its outdated mazes, up to date. Kept mazes stay where they
 * are. On failure the section is as it was. */
gboolean mw_book_fill_section(MwBook *book, guint index, MwFilling filling,
                              const MwProgress *progress, GError **error);

/* Makes the maze for the title page, if the book has none. */
gboolean mw_book_provide_emblem(MwBook *book, GError **error);

gboolean mw_book_is_outdated(const MwBook *book);
