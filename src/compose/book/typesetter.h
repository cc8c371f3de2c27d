/* Typesets the texts of a book's front and back matter and its cover, and can check that they are
 * printable. */
#pragma once

#include "book-layout.h"

typedef struct {
    const MwBookLayout *layout;
    MwPainter *painter;
    MwColor color;
    /* set only when checking: gets the first text or picture that cannot be printed */
    GError **error;
} MwTypesetter;

typedef enum {
    MW_SET_CENTERED = 0,
    MW_SET_BOLD = 1 << 0,
    MW_SET_RAGGED = 1 << 1, /* aligned with the start of the line, not centred */
    MW_SET_AT_TOP = 1 << 2,
    MW_SET_AT_BOTTOM = 1 << 3,
    MW_SET_AT_END = 1 << 4,
    MW_SET_SMALL = 1 << 5, /* it may be small even in large print */
} MwTypeFlags;

/* Draws the words, which may be NULL, in the box. They are `size` times the book's type size, or
 * smaller if they would not fit. Returns the area that they take. */
MwRect mw_typeset(const MwTypesetter *setter, const char *words, MwRect box, double size,
                  MwTypeFlags flags);

/* Returns a band of the area, between fractions of its height. */
MwRect mw_band(MwRect area, double from, double to);

/* Draws a stored image as large as fits into the box. When checking, a resolution that is too low
 * gives MW_ERROR_LIMIT, and the message names the picture by `role`, an untranslated string. */
void mw_typeset_picture(const MwTypesetter *setter, const char *image, const char *role,
                        MwRect box);

/* Returns "Volume 2", or NULL. */
char *mw_book_volume_line(const MwBook *book);

/* Runs `draw` on a dummy surface, and fails if any of its texts or pictures cannot be printed. */
gboolean mw_typeset_check(const MwBookLayout *layout, guint page,
                          void (*draw)(const MwTypesetter *setter, guint page), GError **error);
