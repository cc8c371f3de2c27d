/* Sets the texts of a book's own pages and of its cover, and notes those that cannot be printed. */
#pragma once

#include "book-layout.h"

typedef struct {
    const MwBookLayout *layout;
    MwPainter *painter;
    MwColor color;
    GError **error; /* takes the first text that is too long or lacks a glyph; may be NULL */
} MwTypesetter;

typedef enum {
    MW_SET_CENTERED = 0,
    MW_SET_BOLD = 1 << 0,
    MW_SET_RAGGED = 1 << 1, /* from the start of the line */
    MW_SET_AT_TOP = 1 << 2,
    MW_SET_AT_BOTTOM = 1 << 3,
    MW_SET_AT_END = 1 << 4,
    MW_SET_SMALL = 1 << 5, /* it may be small even in large print */
} MwTypeFlags;

/* Sets the words, which may be NULL, in the box: at `size` times the book's type size, or as much
 * smaller as they need. Returns the area that they take. */
MwRect mw_typeset(const MwTypesetter *setter, const char *words, MwRect box, double size,
                  MwTypeFlags flags);

/* Returns a band of the area, between fractions of its height. */
MwRect mw_band(MwRect area, double from, double to);

/* Draws a stored image as large as fits into the box. One that is too coarse to print there is
 * noted as an MW_ERROR_LIMIT, under its untranslated `role`. */
void mw_typeset_picture(const MwTypesetter *setter, const char *image, const char *role,
                        MwRect box);

/* Returns "Volume 2", or NULL. */
char *mw_book_volume_line(const MwBook *book);

/* Draws the page where nothing shows, and refuses it if that finds a fault. */
gboolean mw_typeset_check(const MwBookLayout *layout, guint page,
                          void (*draw)(const MwTypesetter *setter, guint page), GError **error);
