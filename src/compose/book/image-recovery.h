/* Recovers the images of a book that was saved in version 1 or 2. Those versions stored every
 * image, in order of first use, but wrongly wrote index 0 for each use. Where the order does not
 * settle which image belongs where, it is guessed. The guess is recorded as a "doubt" until the
 * user confirms it or chooses another of the candidate images. */
#pragma once

#include "book.h"

/* The book must be just as it was read, and not yet shared. `images` is of GRefString. */
void mw_book_recover_images(MwBook *book, const GPtrArray *images);

/* Returns an array of the MwImageDoubt that still apply: those whose maze is still in the book,
 * with one of the candidate images. */
GArray *mw_book_list_doubts(const MwBook *book);
/* Returns a line for each setting that is in doubt, which names its option and its mazes. */
GStrv mw_book_describe_doubts(const MwBook *book);
/* Returns the number of the doubt's maze, from 1. The title page's maze follows the last. */
guint mw_doubt_maze_number(const MwBook *book, MwImageDoubt doubt);

/* `doubt` must come from mw_book_list_doubts(). A candidate is an index into MwBook.candidates. */
guint mw_doubt_get_candidate(const MwBook *book, MwImageDoubt doubt);
void mw_doubt_set_candidate(MwBook *book, MwImageDoubt doubt, guint candidate);

guint mw_book_count_unused_candidates(const MwBook *book);
/* Accepts the images as they are, and frees the unused candidates. */
void mw_book_end_doubts(MwBook *book);
