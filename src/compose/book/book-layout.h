/* The pagination of a book: what each page holds, and where. A layout is computed from the book
 * alone and is immutable, so threads may share it. All lengths are in mm, measured from the top
 * left corner of the page including its bleed. */
#pragma once

#include "book.h"
#include "page/page-source.h"

#define MW_BLEED (0.125 * MW_MM_PER_INCH)

typedef enum {
    MW_PAGE_BLANK,
    MW_PAGE_TITLE,
    MW_PAGE_COPYRIGHT,
    MW_PAGE_BELONGS_TO,
    MW_PAGE_INTRO,
    MW_PAGE_CONTENTS,
    MW_PAGE_HEADING,
    MW_PAGE_PUZZLES,
    MW_PAGE_ANSWERS,
    MW_PAGE_CERTIFICATE,
    MW_PAGE_CARD_OUTSIDE,
    MW_PAGE_CARD_INSIDE,
} MwPageKind;

typedef struct {
    MwPageKind kind;
    guint section; /* the section that it belongs to, or is nearest to */
    guint first;   /* the index of its first maze or, if it has none, of the next maze */
    guint count;   /* of its mazes */
} MwBookPage;

typedef struct {
    MwBook *book;
    GPtrArray *puzzles; /* all of the book's, in order */
    GArray *pages;      /* of MwBookPage */
    guint first_answer_page;
    MwExtent trim, extent;
    double bleed, inside_margin, outside_margin;
    double end_margin; /* at the top and the bottom */
    double type_size;  /* of ordinary text; other sizes and distances follow from it */
    /* its trim size is one of Kindle Direct Publishing's, chosen by name or typed */
    gboolean kdp;
    MwColor ink;
    GHashTable *stars; /* from each puzzle to its number of stars; NULL if stars are off */
} MwBookLayout;

/* The layout keeps a copy of the book. With `planned`, it also counts the mazes that are still to
 * be generated; such a layout can be measured but not drawn. */
MwBookLayout *mw_book_layout_new(const MwBook *book, gboolean planned);
MwBookLayout *mw_book_layout_ref(MwBookLayout *layout);
void mw_book_layout_unref(MwBookLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwBookLayout, mw_book_layout_unref)

static inline const MwBookPage *mw_book_page(const MwBookLayout *layout, guint page)
{
    return &g_array_index(layout->pages, MwBookPage, page);
}

/* Returns the first page of this kind, or the number of pages if there is none. `section` matters
 * only for heading and puzzle pages. */
guint mw_book_find_page(const MwBookLayout *layout, MwPageKind kind, guint section);
/* Returns the page on which the maze with this index is to be solved. */
guint mw_book_page_of_maze(const MwBookLayout *layout, guint index);

/* Returns the area within the margins. The first page is a right-hand one. */
MwRect mw_book_live_area(const MwBookLayout *layout, guint page);
/* Whether the margins leave enough space to put anything on a page. */
gboolean mw_book_has_room(const MwBookLayout *layout);
/* Returns the part of a page that holds one maze with its texts. */
MwRect mw_book_slot(const MwBookLayout *layout, guint page, guint slot);
/* Returns the same area on the other half of a card. */
MwRect mw_book_facing_half(const MwBookLayout *layout, MwRect half);

guint mw_book_stars(const MwBookLayout *layout, const MwPuzzle *puzzle);

/* A source of pages to draw: a book's interior or its cover. The layout must outlive it. */
typedef struct {
    MwPageSource pages;
    const MwBookLayout *layout;
} MwBookPages;
