/* Rates the mazes of a book against each other. Scores scatter from maze to maze, so the stars
 * follow what each section's rule asks for, and the scores only decide how many of them there are.
 */
#pragma once

#include "book.h"

/* Returns a table from each MwPuzzle to its number of stars. It is empty if no maze has a level or
 * an age. */
GHashTable *mw_book_rate(const MwBook *book);
