/* The pages of a book: what each holds, and where. It follows from the book alone, never changes,
 * and may be shared between threads. All lengths are in mm, from the corner of the page with its
 * bleed. */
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
    guint section; /* the one that it belongs to, or is nearest to */
    guint first;   /* the index in the book of its first maze, or of the next one */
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
    gboolean kdp;      /* it has one of KDP's trim sizes, by name or typed */
    MwColor ink;
    GHashTable *stars; /* of each puzzle; NULL in a book that is to have none */
} MwBookLayout;

/* It keeps a copy of the book. A `planned` layout counts the mazes that are still to be made, and
 * serves only to measure pages. */
MwBookLayout *mw_book_layout_new(const MwBook *book, gboolean planned);
MwBookLayout *mw_book_layout_ref(MwBookLayout *layout);
void mw_book_layout_unref(MwBookLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwBookLayout, mw_book_layout_unref)

static inline const MwBookPage *mw_book_page(const MwBookLayout *layout, guint page)
{
    return &g_array_index(layout->pages, MwBookPage, page);
}

/* Returns the first page of the kind, or that of the section for a heading or puzzles. Without such
 * a page, it returns their number. */
guint mw_book_find_page(const MwBookLayout *layout, MwPageKind kind, guint section);
/* Returns the page on which the maze with this index is to be solved. */
guint mw_book_page_of_maze(const MwBookLayout *layout, guint index);

/* Returns the area within the margins. The first page is a right-hand one. */
MwRect mw_book_live_area(const MwBookLayout *layout, guint page);
/* Whether the margins leave enough of a page to put anything on it. */
gboolean mw_book_has_room(const MwBookLayout *layout);
/* Returns the part of a page that holds one maze with its texts. */
MwRect mw_book_slot(const MwBookLayout *layout, guint page, guint slot);
/* Returns the same area on the other half of a card. */
MwRect mw_book_facing_half(const MwBookLayout *layout, MwRect half);

guint mw_book_stars(const MwBookLayout *layout, const MwPuzzle *puzzle);

/* A book's pages or its cover, to be drawn. The layout must outlive them. */
typedef struct {
    MwPageSource pages;
    const MwBookLayout *layout;
} MwBookPages;
