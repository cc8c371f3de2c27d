/* Users' text, laid out at one large size and scaled from there, so that it breaks and measures the
 * same on every surface. It is never read as markup. */
#pragma once

#include "geometry.h"
#include "image.h"

#include <pango/pangocairo.h>

/* The font size of every layout, in its own units. */
#define MW_TEXT_EM 100.0

typedef struct {
    const char *font; /* a Pango description; NULL for the default */
    double size;      /* the font size, in the units of what it is drawn on */
    double width;     /* to wrap at; 0 for one line as long as it comes */
    gboolean bold;
    gboolean ragged;   /* set from the start of the line, not centred */
    gboolean one_line; /* cut short at the width, not wrapped */
} MwTextStyle;

typedef struct {
    PangoLayout *layout; /* NULL for no text */
    double scale;
    MwRect box; /* as scaled, from the layout's origin */
    MwRect ink;
} MwText;

/* NULL gives an empty text. A text belongs to the thread that made it. */
MwText mw_text_new(const char *text, MwTextStyle style);
void mw_text_clear(MwText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwText, mw_text_clear)

/* The same text at `em` whole pixels, fitted to them as a font is on a coarse screen. Its scale
 * is 1. */
MwText mw_text_on_pixels(const MwText *text, int em);

/* A copy with spaces for control characters, which have no place on a page or in XML. */
char *mw_text_printable(const char *text);

/* Whether it may be drawn in colours of its own, as emoji are. */
gboolean mw_text_may_have_color(const char *text);
