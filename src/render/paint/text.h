/* Users' text, laid out at one large size and scaled from there, so that it breaks and measures the
 * same on every surface. It is never read as markup. */
#pragma once

#include "geometry/geometry.h"
#include "image/image.h"

#include <pango/pangocairo.h>

/* The font size of every layout, in its own units. */
#define MW_TEXT_EM 100.0

typedef struct {
    const char *font; /* a Pango description; NULL for the default */
    double size;      /* the font size, in the units of what it is drawn on */
    double width;     /* to wrap at; 0 for one line as long as it comes */
    double tracking;  /* more space between letters, as a share of the font size */
    gboolean bold;
    const char *stressed; /* the last occurrence of these words is bold; may be NULL */
    gboolean ragged;      /* set from the start of the line, not centred */
    gboolean one_line;    /* cut short at the width, not wrapped */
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

/* In bytes of the layout's text. */
typedef struct {
    int start, end;
} MwTextRange;

/* Returns an empty range if no words are stressed. */
MwTextRange mw_text_stressed_range(const MwText *text);

/* Returns the text with line breaks that make it as narrow as possible in this many lines. It
 * breaks between words, or with `within_words` between any letters. */
char *mw_text_break_evenly(const char *text, MwTextStyle style, guint lines, gboolean within_words);

/* Refuses a text, which may be NULL, that would be drawn with boxes for missing characters. */
gboolean mw_text_check_glyphs(const char *text, const char *font, GError **error);

/* Returns a copy of at most this many characters of it. */
char *mw_text_start(const char *text, glong most);

/* A copy with spaces for control characters, which have no place on a page or in XML. */
char *mw_text_printable(const char *text);

/* Whether a font draws it in colours of its own, as emoji are drawn. */
gboolean mw_text_has_color(const MwText *text);

/* A stretch of a text in one font. It borrows from the text's layout. */
typedef struct {
    const char *text; /* the whole text, which the glyphs index */
    PangoGlyphItem *glyphs;
    MwPoint origin; /* the start of its baseline, in the units of the layout */
} MwTextRun;

/* Returns an array of MwTextRun: those in colour fonts if `colored`, and otherwise the rest. */
GArray *mw_text_list_runs(const MwText *text, gboolean colored);

/* Whether it holds a pictograph, such as a star or an emoji. */
gboolean mw_text_has_symbol(const char *text);

gboolean mw_text_has_letters(const char *text);
