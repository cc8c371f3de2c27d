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

/* Makes an outdated section anew, where kept mazes stay in their places. Any other section only
 * gets the mazes that it lacks. On failure the section is as it was. */
gboolean mw_book_fill_section(MwBook *book, guint index, MwFilling filling,
                              const MwProgress *progress, GError **error);

/* Replaces a maze that has a next seed. On failure the maze stays, and is no longer to be replaced.
 */
gboolean mw_book_fill_reroll(MwBook *book, MwBookPlace place, const MwProgress *progress,
                             GError **error);

/* Makes the maze for the title page, if the book has none. */
gboolean mw_book_provide_emblem(MwBook *book, GError **error);

gboolean mw_book_is_outdated(const MwBook *book);
