/* A book as a document: sections of mazes, and its setup. filler.h makes its mazes, and
 * book-layout.h its pages. */
#pragma once

#include "book-setup.h"
#include "puzzle.h"
#include "section-rule.h"

#define MW_MOST_SECTIONS 100U

typedef struct {
    MwSectionRule rule;
    MwDesign *style;    /* what its mazes start from, with the seed */
    GPtrArray *puzzles; /* of MwPuzzle */
    gboolean outdated;  /* its rule has changed since its mazes were made */
    gboolean arranged;  /* the user has moved or replaced some of the mazes that its rule made */
} MwSection;

/* An image that may be the wrong one. See image-recovery.h. */
typedef struct {
    guint puzzle; /* its id, or 0 for the book's setup and style */
    const MwSetting *setting;
} MwImageDoubt;

typedef struct {
    MwBookSetup setup;
    MwDesign *style;       /* its title, subtitle, paper, page style and ink */
    GPtrArray *sections;   /* of MwSection; there is at least one */
    MwPuzzle *emblem;      /* the maze on the title page and the cover; NULL until it is made */
    GArray *avoided;       /* the fingerprints of the mazes of earlier volumes */
    GArray *doubts;        /* of MwImageDoubt */
    GPtrArray *candidates; /* of GRefString: the images to choose from, which are kept until then */
} MwBook;

typedef struct {
    guint section, index;
} MwBookPlace;

/* It has no section yet. */
MwBook *mw_book_new(const MwDesign *style);
/* Shares the mazes. */
MwBook *mw_book_copy(const MwBook *book);
void mw_book_free(MwBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwBook, mw_book_free)

/* The section is outdated, and has no mazes. `rule` may be NULL for the usual one. */
MwSection *mw_section_new(const MwSectionRule *rule, const MwDesign *style);
MwSection *mw_section_copy(const MwSection *section);
void mw_section_free(MwSection *section);
/* Returns the number of its mazes once it is up to date. */
guint mw_section_planned_count(const MwSection *section);
/* Whether the mazes that are added or removed to reach `count` are spread through the section. They
 * are if it has a range, which so large a change at its end would spoil. */
gboolean mw_section_spreads_change(const MwSection *section, guint count);

static inline MwSection *mw_book_section(const MwBook *book, guint index)
{
    return book->sections->pdata[index];
}

static inline MwPuzzle *mw_book_puzzle(const MwBook *book, MwBookPlace place)
{
    return mw_book_section(book, place.section)->puzzles->pdata[place.index];
}

/* Returns all its mazes in order. The array borrows them. */
GPtrArray *mw_book_list_puzzles(const MwBook *book);
/* Returns NULL if no maze has the id. `place` may be NULL. */
MwPuzzle *mw_book_find(const MwBook *book, guint id, MwBookPlace *place);
/* Returns the number of mazes before the place. */
guint mw_book_count_before(const MwBook *book, MwBookPlace place);

/* Returns "Maze 7", followed by the title if there is one. */
char *mw_book_heading(const MwBook *book, guint index, const char *title);

/* Makes the book avoid the mazes of another, and all that that one avoids. */
void mw_book_avoid(MwBook *book, const MwBook *other);
