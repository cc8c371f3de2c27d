#include "typesetter.h"

#include "page/coarse-pictures.h"
#include "page/sheet-layout.h"
#include "paint/path-builder.h"
#include "paint/text.h"

#include <glib/gi18n.h>

static gboolean takes_error(const MwTypesetter *setter)
{
    return setter->error && !*setter->error;
}

/* Whether a line ends in the middle of a word. Smaller type is preferred to that. */
static gboolean breaks_a_word(const MwText *text, const char *words, MwTextStyle style)
{
    if (pango_layout_get_line_count(text->layout) == 1)
        return FALSE;
    g_auto(MwText) whole = mw_text_new(words, style);
    pango_layout_set_wrap(whole.layout, PANGO_WRAP_WORD);
    return pango_layout_get_line_count(whole.layout) != pango_layout_get_line_count(text->layout);
}

static MwText fit_text(const char *words, MwTextStyle style, MwRect box, double smallest)
{
    const double largest = style.size;
    style.width = MAX(0.98 * mw_rect_width(box), smallest);
    for (;;) {
        MwText text = mw_text_new(words, style);
        if (style.size <= smallest ||
            (mw_rect_height(text.box) <= mw_rect_height(box) &&
             (style.size < largest / 2 || !breaks_a_word(&text, words, style))))
            return text;
        mw_text_clear(&text);
        style.size = MAX(0.9 * style.size, smallest);
    }
}

MwRect mw_typeset(const MwTypesetter *setter, const char *words, MwRect box, double size,
                  MwTypeFlags flags)
{
    const MwPageSetup *page = &setter->layout->book->style->page;
    const double smallest = flags & MW_SET_SMALL ? MW_SMALLEST_TYPE : mw_page_smallest_type(page);
    const MwTextStyle style = {.font = mw_page_font(page),
                               .size = MAX(size * setter->layout->type_size, smallest),
                               .bold = (flags & MW_SET_BOLD) != 0,
                               .ragged = (flags & MW_SET_RAGGED) != 0};
    if (!words)
        return mw_band(box, 0, 0);
    g_auto(MwText) text = fit_text(words, style, box, smallest);
    const MwExtent own = mw_rect_extent(text.box);
    const double spare = mw_rect_height(box) - own.height;
    const double top = box.top + (flags & MW_SET_AT_TOP      ? 0
                                  : flags & MW_SET_AT_BOTTOM ? spare
                                                             : spare / 2);
    const double middle = flags & MW_SET_RAGGED   ? box.left + own.width / 2
                          : flags & MW_SET_AT_END ? box.right - own.width / 2
                                                  : mw_rect_center(box).x;
    mw_paint_text(setter->painter, &text, middle, top, setter->color);
    if (takes_error(setter) && mw_text_check_glyphs(words, style.font, setter->error) &&
        spare < 0) {
        g_autofree char *start = mw_text_start(words, 30);
        g_set_error(setter->error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
                    _("The text “%s…” is too long for its place; shorten it"),
                    g_strdelimit(start, "\n", ' '));
    }
    return (MwRect){middle - own.width / 2, top, middle + own.width / 2, top + own.height};
}

MwRect mw_band(MwRect area, double from, double to)
{
    return (MwRect){area.left, area.top + from * mw_rect_height(area), area.right,
                    area.top + to * mw_rect_height(area)};
}

void mw_typeset_picture(const MwTypesetter *setter, const char *image, const char *role, MwRect box)
{
    g_autoptr(cairo_surface_t) surface = mw_image_decode(image, NULL);
    if (!surface)
        return;
    const MwRect own = {0, 0, cairo_image_surface_get_width(surface),
                        cairo_image_surface_get_height(surface)};
    const double scale = mw_rect_fit(own, box);
    const MwCoarsePicture picture = {
        .role = role, .dpi = mw_image_dpi(surface, scale * MAX(own.right, own.bottom))};
    if (!setter->error) {
        setter->painter->image(
            setter->painter, surface,
            mw_rect_around(mw_rect_center(box), own.right * scale, own.bottom * scale));
    } else if (takes_error(setter) && picture.dpi < MW_USUAL_DPI) {
        g_autofree char *message = mw_coarse_picture_describe(&picture);
        g_set_error_literal(setter->error, MW_ERROR, MW_ERROR_LIMIT, message);
    }
}

char *mw_book_volume_line(const MwBook *book)
{
    const MwBookSetup *setup = &book->setup;
    return setup->volume
               ? g_strchug(g_strdup_printf("%s %u", setup->volume_label ? setup->volume_label : "",
                                           setup->volume))
               : NULL;
}

gboolean mw_typeset_check(const MwBookLayout *layout, guint page,
                          void (*draw)(const MwTypesetter *setter, guint page), GError **error)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    GError *fault = NULL;
    MwCairoPainter painter = mw_cairo_painter(cr, (MwTransform){1, {0, 0}});
    draw(&(MwTypesetter){layout, &painter.painter, layout->ink, &fault}, page);
    if (fault)
        g_propagate_error(error, fault);
    return !fault;
}
