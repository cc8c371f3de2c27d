/* What the characters of a text grid usually stand for. */
#pragma once

#include <glib.h>

typedef enum {
    MW_GLYPH_UNKNOWN,
    MW_GLYPH_WALL,
    MW_GLYPH_FLOOR,
    MW_GLYPH_DIGIT, /* 0 or 1, of which either may be the wall */
    MW_GLYPH_ENTRY,
    MW_GLYPH_EXIT,
    MW_GLYPH_TRAIL, /* marks a solution */
    MW_GLYPH_MARK,  /* marks a solution, or is the wall where nothing else is */
} MwGlyphKind;

MwGlyphKind mw_glyph_kind(gunichar glyph);

/* A number outside 0 to 9 is also stored as a glyph, by adding it to this code beyond Unicode. */
#define MW_GLYPH_NUMBER_ZERO 0x200000
#define MW_GLYPH_MOST_NUMBER 0xFFFF

static inline gboolean mw_glyph_is_among(gunichar glyph, const char *glyphs)
{
    return glyph <= 0x10FFFF && g_utf8_strchr(glyphs, -1, glyph) != NULL;
}

static inline gboolean mw_glyph_is_marker(gunichar glyph)
{
    const MwGlyphKind kind = mw_glyph_kind(glyph);
    return kind == MW_GLYPH_ENTRY || kind == MW_GLYPH_EXIT;
}

/* The directions in which a box-drawing character reaches out, a bit a side; 0 for any other. */
guint mw_glyph_arms(gunichar glyph);

/* A character as a string, for a message. */
typedef struct {
    char text[8];
} MwGlyphName;

MwGlyphName mw_glyph_name(gunichar glyph);
