/* The document of a book: its setup, and its sections of mazes. filler.h generates the mazes, and
 * book-layout.h divides them into pages. */
#pragma once

#include "book-setup.h"
#include "puzzle.h"
#include "section-rule.h"

#define MW_MOST_SECTIONS 100U

typedef struct {
    MwSectionRule rule;
    MwDesign *style;    /* the settings and the seed that its mazes start from */
    GPtrArray *puzzles; /* of MwPuzzle */
    gboolean outdated;  /* its rule has changed since its mazes were made */
    gboolean arranged;  /* the user has moved or replaced some of the mazes that its rule made */
} MwSection;

/* An image setting whose value had to be guessed in an old file. See image-recovery.h. */
typedef struct {
    guint puzzle; /* the puzzle's id, or 0 for the book's setup and style */
    const MwSetting *setting;
} MwImageDoubt;

typedef struct {
    MwBookSetup setup;
    MwDesign *style;       /* its title, subtitle, paper, page style and ink */
    GPtrArray *sections;   /* of MwSection; there is at least one */
    MwPuzzle *emblem;      /* the maze on the title page and the cover; NULL until it is made */
    GArray *avoided;       /* the fingerprints of earlier volumes' mazes, which must not recur */
    GArray *doubts;        /* of MwImageDoubt */
    GPtrArray *candidates; /* of GRefString: the images that can settle the doubts */
} MwBook;

typedef struct {
    guint section, index;
} MwBookPlace;

/* The new book has no sections, and the caller must add one. */
MwBook *mw_book_new(const MwDesign *style);
/* The copy shares the puzzles, which are immutable. */
MwBook *mw_book_copy(const MwBook *book);
void mw_book_free(MwBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwBook, mw_book_free)

/* The new section is outdated and has no mazes. `rule` may be NULL for the defaults. */
MwSection *mw_section_new(const MwSectionRule *rule, const MwDesign *style);
MwSection *mw_section_copy(const MwSection *section);
void mw_section_free(MwSection *section);
/* Returns the number of mazes that the section will have once it is filled. */
guint mw_section_planned_count(const MwSection *section);
/* Whether changing the number of mazes to `count` should add or remove them evenly throughout the
 * section, and not at its end. It does for a change of more than a quarter in a section with a
 * range such as "easy..hard", which would otherwise become lopsided. */
gboolean mw_section_spreads_change(const MwSection *section, guint count);

static inline MwSection *mw_book_section(const MwBook *book, guint index)
{
    return book->sections->pdata[index];
}

static inline MwPuzzle *mw_book_puzzle(const MwBook *book, MwBookPlace place)
{
    return mw_book_section(book, place.section)->puzzles->pdata[place.index];
}

/* Returns all the book's puzzles in order. The array does not own them. */
GPtrArray *mw_book_list_puzzles(const MwBook *book);
/* Returns NULL if no maze has the id. `place` may be NULL. */
MwPuzzle *mw_book_find(const MwBook *book, guint id, MwBookPlace *place);
/* Returns the number of mazes before the place. */
guint mw_book_count_before(const MwBook *book, MwBookPlace place);

/* Returns "Maze 7", followed by the title if there is one. */
char *mw_book_heading(const MwBook *book, guint index, const char *title);

/* Keeps the book from repeating the mazes of `other`, and those that `other` avoids. */
void mw_book_avoid(MwBook *book, const MwBook *other);
