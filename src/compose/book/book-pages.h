/* The pages of a book: their number, their margins, and what is drawn on them. */
#pragma once

#include "book-types.h"

/* Sets the book's pages and margins for this many mazes, or says why they cannot be had. */
gboolean mw_book_lay_out(MwBook *book, guint count, GError **error);

/* Returns the room that a maze with these settings has, beside its heading. */
MwExtent mw_book_room_for(const MwBook *book, MwDesign *design);

/* Whether the maze, and its answer, can be followed at the size that they get. */
gboolean mw_book_check_fit(const MwBook *book, const MwPuzzle *puzzle, GError **error);

/* "Maze 12", with the maze's own title if it has one. */
char *mw_book_heading(const MwBook *book, guint index);
