#include "caveats.h"

#include "terminal.h"

void mw_mention_font_problems(const MwDesign *design, const GArray *destinations)
{
    gboolean drawn = FALSE;
    for (guint i = 0; i < destinations->len; i++)
        drawn = drawn ||
                mw_format_is_binary(g_array_index(destinations, MwDestination, i).options.format);
    const char *const texts[] = {design->page.title, design->page.caption,
                                 design->look.labels[MW_ENTRY], design->look.labels[MW_EXIT]};
    for (guint i = 0; drawn && i < G_N_ELEMENTS(texts); i++) {
        g_auto(MwText) text =
            mw_text_new(texts[i], (MwTextStyle){.font = design->page.font, .size = 1});
        if (text.layout && pango_layout_get_unknown_glyphs_count(text.layout) > 0)
            mw_terminal_mention(
                _("No installed font has all the characters of “%s”; they print as boxes"),
                texts[i]);
    }
}
