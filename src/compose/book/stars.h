/* Gives the mazes of a book their stars, relative to each other.
 *
 * Difficulty scores scatter from maze to maze, and stars that followed them would jump up and down.
 * So each section's generated mazes are sorted by the level and size that were asked for, and their
 * scores are replaced by a least-squares line. The smoothed scores are divided into bands of about
 * equal numbers of mazes, one for each star; a book with a narrow range gets fewer bands. A kept
 * maze takes the stars of a similar neighbour, or else of the nearest score. */
#pragma once

#include "book.h"

/* Returns a table from each MwPuzzle to its number of stars. It is empty if no maze has a level or
 * an age. */
GHashTable *mw_book_rate(const MwBook *book);
