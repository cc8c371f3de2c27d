#include "glyphs.h"

#define FIRST_BOX_GLYPH 0x2500U

MwGlyphKind mw_glyph_kind(gunichar glyph)
{
    static const char *const glyphs[] = {
        [MW_GLYPH_WALL] = "#X@%Ww█▓▒▇▉■◼◾⬛🧱＃",
        [MW_GLYPH_FLOOR] = " ._-c·░□◻◽⬜",
        [MW_GLYPH_DIGIT] = "01",
        [MW_GLYPH_ENTRY] = "SsA2🟢🐭",
        [MW_GLYPH_EXIT] = "EeGgFfB3🔴🏁🧀",
        [MW_GLYPH_TRAIL] = "4•∙<>^v←↑→↓",
        [MW_GLYPH_MARK] = "+*xoO●○",
    };
    for (MwGlyphKind kind = MW_GLYPH_WALL; kind < G_N_ELEMENTS(glyphs); kind++) {
        if (mw_glyph_is_among(glyph, glyphs[kind]))
            return kind;
    }
    return MW_GLYPH_UNKNOWN;
}

guint mw_glyph_arms(gunichar glyph)
{
    /* The arms of each character in Unicode's Box Drawing block, as one hexadecimal digit. */
    static const char arms[] = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
                               "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";
    const gunichar index = glyph - FIRST_BOX_GLYPH;
    return index < sizeof arms - 1 ? (guint)g_ascii_xdigit_value(arms[index]) : 0;
}

MwGlyphName mw_glyph_name(gunichar glyph)
{
    MwGlyphName name = {0};
    if (glyph >= MW_GLYPH_NUMBER_ZERO - MW_GLYPH_MOST_NUMBER)
        g_snprintf(name.text, sizeof name.text, "%d", (int)glyph - MW_GLYPH_NUMBER_ZERO);
    else
        g_unichar_to_utf8(g_unichar_isprint(glyph) ? glyph : 0xFFFD, name.text);
    return name;
}
