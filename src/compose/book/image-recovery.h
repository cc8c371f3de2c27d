/* Puts the images of an old book back in their places. Versions 1 and 2 of the file hold every
 * image, in the order of first use, but name the first one everywhere. What that order does not
 * settle is guessed, and stays in the book as a doubt until the user has answered. */
#pragma once

#include "book.h"

/* The book must be just as it was read, and not yet shared. `images` is of GRefString. */
void mw_book_recover_images(MwBook *book, const GPtrArray *images);

/* Returns an array of MwImageDoubt, without those whose maze has gone or has a new image. */
GArray *mw_book_list_doubts(const MwBook *book);
/* Returns a line for each setting that is in doubt, which names its option and its mazes. */
GStrv mw_book_describe_doubts(const MwBook *book);
/* Returns the number of the doubt's maze, from 1. The title page's maze follows the last. */
guint mw_doubt_maze_number(const MwBook *book, MwImageDoubt doubt);

/* These take the doubts that were listed, and an index into the book's candidates. */
guint mw_doubt_get_candidate(const MwBook *book, MwImageDoubt doubt);
void mw_doubt_set_candidate(MwBook *book, MwImageDoubt doubt, guint candidate);

guint mw_book_count_unused_candidates(const MwBook *book);
/* Takes the images as right where they are, and lets go of the unused candidates. */
void mw_book_end_doubts(MwBook *book);
