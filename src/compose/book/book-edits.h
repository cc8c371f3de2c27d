/* The changes that a user makes to a book. All are quick: a change that needs new mazes only marks
 * the section as outdated, and filler.h generates them later. */
#pragma once

#include "book.h"

/* Returns the default children's book, with one section that is still to be filled. */
MwBook *mw_book_new_usual(void);
/* Returns a book with the same setup and other mazes, which are still to be made. */
MwBook *mw_book_next_volume(const MwBook *book);

/* These change a setting of the whole book, or of one section. The mazes take the new value, except
 * those that have their own. A new count adds or removes only the difference. */
gboolean mw_book_set(MwBook *book, const char *name, const char *text, GError **error);
gboolean mw_section_set(MwSection *section, const char *name, const char *text, GError **error);

/* Returns a sentence that says what else was lost by changing the named setting, or NULL. */
char *mw_book_describe_loss(const MwBook *before, const MwBook *after, const char *name);

/* Returns a new section with the model's rule and style, but a new seed and no heading page. */
MwSection *mw_section_new_like(const MwSection *model);

/* Takes ownership of a design from outside the book, and returns it as a kept puzzle. A heading
 * such as "Maze 7" is removed from its title, since the book adds its own. */
MwPuzzle *mw_book_adopt(const MwBook *book, MwDesign *design, const MwProgress *progress,
                        GError **error);

/* These take ownership of the puzzle. Inserting past the end of a section appends. */
void mw_book_insert(MwBook *book, MwBookPlace place, MwPuzzle *puzzle);
void mw_book_replace(MwBook *book, MwBookPlace place, MwPuzzle *puzzle);
void mw_book_remove(MwBook *book, MwBookPlace place);
/* A maze that moves to another section becomes kept, since that section's rule did not make it. */
void mw_book_move(MwBook *book, MwBookPlace from, MwBookPlace to);
/* Replaces the puzzle by an unshared copy, and returns that for the caller to change. */
MwPuzzle *mw_book_edit_puzzle(MwBook *book, MwBookPlace place);
/* Marks the maze to be generated again with a new seed. Its settings and placed items stay. */
void mw_book_reroll(MwBook *book, MwBookPlace place);

/* Moves each kept maze to its place among the generated ones, in order of difficulty. */
void mw_section_sort_in_kept(MwSection *section);
