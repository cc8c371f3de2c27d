/* Generates the mazes that a book lacks. No two have the same walls, and none repeats an earlier
 * volume.
 *
 * The positions that need a maze are "due". Their mazes are made in parallel, each with a seed that
 * follows from its position. They are then accepted in a fixed order, and a duplicate is made again
 * with another seed, so the result does not depend on the number of threads. */
#pragma once

#include "book.h"
#include "maze-list.h"

typedef struct {
    const MwList *list; /* has a row for each maze to generate; may be NULL */
    guint threads;
    gboolean loose; /* the mazes go into separate files, so they need not fit the book's pages */
} MwFilling;

/* Regenerates an outdated section, in which kept mazes stay in their places. A section that is up
 * to date only gets the mazes that it lacks. On failure the section is unchanged. */
gboolean mw_book_fill_section(MwBook *book, guint index, MwFilling filling,
                              const MwProgress *progress, GError **error);

/* Replaces a maze that mw_book_reroll() has marked. On failure the maze stays, and is unmarked. */
gboolean mw_book_fill_reroll(MwBook *book, MwBookPlace place, const MwProgress *progress,
                             GError **error);

/* Makes the maze for the title page, if the book has none. */
gboolean mw_book_provide_emblem(MwBook *book, GError **error);

gboolean mw_book_is_outdated(const MwBook *book);
