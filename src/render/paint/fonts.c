#include "fonts.h"

#include <fontconfig/fontconfig.h>

const char *mw_font_generic_name(const char *family)
{
    static const char *const names[][2] = {
        {"Sans", "sans-serif"}, {"sans-serif", "sans-serif"}, {"Serif", "serif"},
        {"Mono", "monospace"},  {"Monospace", "monospace"},   {"Cursive", "cursive"},
        {"Fantasy", "fantasy"}, {"system-ui", "system-ui"},   {"Emoji", "emoji"}};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(family, names[i][0]) == 0)
            return names[i][1];
    }
    return NULL;
}

static gboolean has_fonts_of(const FcChar8 *family)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL);
    FcFontSet *fonts = FcFontList(NULL, pattern, NULL);
    const gboolean found = fonts && fonts->nfont > 0;
    g_clear_pointer(&fonts, FcFontSetDestroy);
    FcPatternDestroy(pattern);
    return found;
}

/* Fontconfig gives a strong binding to metric-compatible substitutes, and a weak one to
 * fallbacks. */
static gboolean is_family_installed(const char *family)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL);
    FcValue name;
    FcValueBinding binding;
    gboolean found = FALSE;
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    for (int i = 0;
         !found && FcPatternGetWithBinding(pattern, FC_FAMILY, i, &name, &binding) == FcResultMatch;
         i++)
        found =
            binding == FcValueBindingStrong && name.type == FcTypeString && has_fonts_of(name.u.s);
    FcPatternDestroy(pattern);
    return found;
}

static gboolean is_any_installed(const char *list)
{
    g_auto(GStrv) families = g_strsplit(list ? list : "Sans", ",", -1);
    for (char **family = families; *family; family++) {
        if (mw_font_generic_name(g_strstrip(*family)) || is_family_installed(*family))
            return TRUE;
    }
    return FALSE;
}

/* A comma tells Pango where the family ends. */
static PangoFontDescription *describe_with_family_to(const char *name, const char *end)
{
    g_autofree char *marked = g_strdup_printf("%.*s,%s", (int)(end - name), name, end);
    return pango_font_description_from_string(marked);
}

PangoFontDescription *mw_font_describe(const char *name)
{
    g_autoptr(PangoFontDescription) plain =
        pango_font_description_from_string(name ? name : "Sans");
    const char *family = pango_font_description_get_family(plain);
    if (!name || !family || mw_font_generic_name(family))
        return g_steal_pointer(&plain);
    /* Pango takes trailing words for a style or a size. If the family that remains is not
     * installed, try it with those words. "Roman" always counts as part of the family, as the font
     * may exist on another machine. */
    const char *last = strrchr(name, ',') ? strrchr(name, ',') + 1 : name;
    for (const char *end = last + strlen(last); end > last; end--) {
        if (*end && *end != ' ')
            continue;
        g_autofree char *start = g_strstrip(g_strndup(last, (gsize)(end - last)));
        if (g_str_has_suffix(family, start))
            break;
        g_autofree char *lower = g_ascii_strdown(start, -1);
        if ((g_str_has_suffix(lower, " roman") || is_family_installed(start)) &&
            !is_any_installed(family))
            return describe_with_family_to(name, end);
    }
    return g_steal_pointer(&plain);
}

gboolean mw_font_is_installed(const char *name)
{
    g_autoptr(PangoFontDescription) font = mw_font_describe(name);
    return is_any_installed(pango_font_description_get_family(font));
}

gboolean mw_font_has_size(const char *name)
{
    g_autoptr(PangoFontDescription) font = mw_font_describe(name);
    return (pango_font_description_get_set_fields(font) & PANGO_FONT_MASK_SIZE) != 0;
}
