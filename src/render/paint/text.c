#include "text.h"

#include "fonts.h"

#include <hb-ot.h>

char *mw_text_start(const char *text, glong most)
{
    return g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), most));
}

char *mw_text_printable(const char *text)
{
    GString *clean = g_string_new(NULL);
    for (; *text; text = g_utf8_find_next_char(text, NULL)) {
        const gunichar character = g_utf8_get_char(text);
        const gboolean unfit = g_unichar_iscntrl(character) || (character | 1) == 0xFFFF;
        g_string_append_unichar(clean, unfit && character != '\n' ? ' ' : character);
    }
    return g_string_free(clean, FALSE);
}

static PangoLayout *layout_new(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    /* The language is fixed, or the locale would choose among fonts, and so change the file. */
    pango_context_set_language(context, pango_language_from_string("en"));
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    return layout;
}

static MwRect scaled_rect(PangoRectangle rect, double scale)
{
    scale /= PANGO_SCALE;
    return (MwRect){rect.x * scale, rect.y * scale, (rect.x + rect.width) * scale,
                    (rect.y + rect.height) * scale};
}

static MwText measured(MwText text)
{
    PangoRectangle ink;
    PangoRectangle box;
    pango_layout_get_extents(text.layout, &ink, &box);
    text.ink = scaled_rect(ink, text.scale);
    text.box = mw_rect_union(scaled_rect(box, text.scale), text.ink);
    return text;
}

static void set_attributes(PangoLayout *layout, MwTextStyle style)
{
    const char *text = pango_layout_get_text(layout);
    const char *stressed = style.stressed ? g_strrstr(text, style.stressed) : NULL;
    if (!stressed && style.tracking <= 0)
        return;
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    if (style.tracking > 0)
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(
                                               (int)(style.tracking * MW_TEXT_EM * PANGO_SCALE)));
    if (stressed) {
        PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
        bold->start_index = (guint)(stressed - text);
        bold->end_index = bold->start_index + (guint)strlen(style.stressed);
        pango_attr_list_insert(attributes, bold);
    }
    pango_layout_set_attributes(layout, attributes);
}

MwTextRange mw_text_stressed_range(const MwText *text)
{
    PangoAttrList *attributes = pango_layout_get_attributes(text->layout);
    g_autoslist(PangoAttribute) all =
        attributes ? pango_attr_list_get_attributes(attributes) : NULL;
    for (const GSList *each = all; each; each = each->next) {
        const PangoAttribute *attribute = each->data;
        if (attribute->klass->type == PANGO_ATTR_WEIGHT)
            return (MwTextRange){(int)attribute->start_index, (int)attribute->end_index};
    }
    return (MwTextRange){0};
}

MwText mw_text_new(const char *text, MwTextStyle style)
{
    if (!text)
        return (MwText){0};
    MwText made = {.layout = layout_new(), .scale = style.size / MW_TEXT_EM};
    g_autoptr(PangoFontDescription) font = mw_font_describe(style.font);
    pango_font_description_set_absolute_size(font, MW_TEXT_EM * PANGO_SCALE);
    if (style.bold)
        pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    pango_layout_set_font_description(made.layout, font);
    pango_layout_set_alignment(made.layout, style.ragged ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
    if (style.ragged)
        pango_layout_set_line_spacing(made.layout, 1.2F);
    pango_layout_set_wrap(made.layout, PANGO_WRAP_WORD_CHAR);
    if (style.width > 0)
        pango_layout_set_width(made.layout,
                               (int)MIN(style.width / made.scale * PANGO_SCALE, G_MAXINT / 2));
    if (style.one_line)
        pango_layout_set_ellipsize(made.layout, PANGO_ELLIPSIZE_END);
    g_autofree char *clean = mw_text_printable(text);
    pango_layout_set_text(made.layout, clean, -1);
    set_attributes(made.layout, style);
    return measured(made);
}

char *mw_text_break_evenly(const char *text, MwTextStyle style, guint lines, gboolean within_words)
{
    g_auto(MwText) whole = mw_text_new(text, style);
    PangoLayout *layout = whole.layout;
    int narrow = 0;
    int wide = 0;
    pango_layout_get_size(layout, &wide, NULL);
    pango_layout_set_wrap(layout, within_words ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    while (wide - narrow > PANGO_SCALE) {
        const int middle = (narrow + wide) / 2;
        pango_layout_set_width(layout, middle);
        *(pango_layout_get_line_count(layout) <= (int)lines ? &wide : &narrow) = middle;
    }
    pango_layout_set_width(layout, wide);
    GString *broken = g_string_new(NULL);
    for (const GSList *each = pango_layout_get_lines_readonly(layout); each; each = each->next) {
        const PangoLayoutLine *line = each->data;
        g_autofree char *words =
            g_strndup(pango_layout_get_text(layout) + line->start_index, (gsize)line->length);
        g_string_append_printf(broken, "%s%s", g_strstrip(words), each->next ? "\n" : "");
    }
    return g_string_free(broken, FALSE);
}

gboolean mw_text_check_glyphs(const char *text, const char *font, GError **error)
{
    g_auto(MwText) laid_out = mw_text_new(text, (MwTextStyle){.font = font, .size = 1});
    return !text || pango_layout_get_unknown_glyphs_count(laid_out.layout) == 0 ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("No installed font has all the characters of “%s”"), text);
}

void mw_text_clear(MwText *text)
{
    g_clear_object(&text->layout);
}

static gboolean run_has_color(const PangoGlyphItem *run)
{
    hb_font_t *font =
        run->item->analysis.font ? pango_font_get_hb_font(run->item->analysis.font) : NULL;
    hb_face_t *face = font ? hb_font_get_face(font) : hb_face_get_empty();
    return hb_ot_color_has_png(face) || hb_ot_color_has_layers(face) || hb_ot_color_has_svg(face);
}

GArray *mw_text_list_runs(const MwText *text, gboolean colored)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(MwTextRun));
    if (!text->layout)
        return runs;
    g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(text->layout);
    do {
        PangoGlyphItem *glyphs = pango_layout_iter_get_run_readonly(iter);
        if (!glyphs || run_has_color(glyphs) != colored)
            continue;
        PangoRectangle box;
        pango_layout_iter_get_run_extents(iter, NULL, &box);
        const MwTextRun run = {
            .text = pango_layout_get_text(text->layout),
            .glyphs = glyphs,
            .origin = {pango_units_to_double(box.x),
                       pango_units_to_double(pango_layout_iter_get_baseline(iter))}};
        g_array_append_val(runs, run);
    } while (pango_layout_iter_next_run(iter));
    return runs;
}

gboolean mw_text_has_color(const MwText *text)
{
    g_autoptr(GArray) runs = mw_text_list_runs(text, TRUE);
    return runs->len > 0;
}

gboolean mw_text_has_symbol(const char *text)
{
    for (; text && *text; text = g_utf8_find_next_char(text, NULL)) {
        const gunichar character = g_utf8_get_char(text);
        const GUnicodeType type = g_unichar_type(character);
        if (type == G_UNICODE_OTHER_SYMBOL || type == G_UNICODE_UNASSIGNED || character == 0xFE0F)
            return TRUE;
    }
    return FALSE;
}

gboolean mw_text_has_letters(const char *text)
{
    while (*text && !g_unichar_isalnum(g_utf8_get_char(text)))
        text = g_utf8_find_next_char(text, NULL);
    return *text != '\0';
}
