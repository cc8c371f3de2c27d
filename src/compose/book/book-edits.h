/* The changes that a user makes to a book. Each is quick: one that needs new mazes only marks what
 * is outdated, for filler.h. */
#pragma once

#include "book.h"

/* Returns a children's book to start from, with one section that is still to be filled. */
MwBook *mw_book_new_usual(void);
/* Returns a book with the same setup and other mazes, which are still to be made. */
MwBook *mw_book_next_volume(const MwBook *book);

/* A setting of the book's setup or page, or of a section's rule or style. A maze takes the new
 * value unless it has one of its own. A new count adds or removes only the difference. */
gboolean mw_book_set(MwBook *book, const char *name, const char *text, GError **error);
gboolean mw_section_set(MwSection *section, const char *name, const char *text, GError **error);

/* Returns a sentence on what else the change of the named setting has taken away, or NULL. */
char *mw_book_describe_loss(const MwBook *before, const MwBook *after, const char *name);

/* Returns a section to follow this one, with the same rule but for its headings and its seed. */
MwSection *mw_section_new_like(const MwSection *model);

/* Takes over the design of a maze from elsewhere, and returns it as a kept puzzle. The number that
 * a book has put into its title is taken out again. */
MwPuzzle *mw_book_adopt(const MwBook *book, MwDesign *design, const MwProgress *progress,
                        GError **error);

/* These take the puzzle over. An index past the end of its section stands for the end. */
void mw_book_insert(MwBook *book, MwBookPlace place, MwPuzzle *puzzle);
void mw_book_replace(MwBook *book, MwBookPlace place, MwPuzzle *puzzle);
void mw_book_remove(MwBook *book, MwBookPlace place);
/* A maze that goes to another section is kept, as it does not follow the rule there. */
void mw_book_move(MwBook *book, MwBookPlace from, MwBookPlace to);
/* Puts a copy of the puzzle in its place, and returns that to be changed. */
MwPuzzle *mw_book_edit_puzzle(MwBook *book, MwBookPlace place);
/* Asks for another maze with the same settings, and with what was designed into this one. */
void mw_book_reroll(MwBook *book, MwBookPlace place);

/* Puts the kept mazes among the generated ones by their difficulty. */
void mw_section_sort_in_kept(MwSection *section);
