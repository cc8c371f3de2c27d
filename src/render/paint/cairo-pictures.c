#include "cairo-pictures.h"

#include "image/image-detail.h"

#define PIXELS_PER_POINT (300.0 / 72)
/* Emoji are drawn at this many pixels to the em, which is all that their fonts have, and at twice
 * as many until that makes 300 dpi. Few sizes let the pages of a book share them. */
#define EMOJI_EM 128U
#define MOST_PIXELS_A_SIDE 8192U

static cairo_t *canvas_new(MwColor ground, double width, double height)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(ground.visible ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                   (int)ceil(width), (int)ceil(height));
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgba(cr, ground.red / 255.0, ground.green / 255.0, ground.blue / 255.0,
                          ground.visible);
    cairo_paint(cr);
    return cr;
}

static void name_canvas(cairo_t *canvas, MwColor ground, guint size, const char *content)
{
    g_autofree char *color = mw_color_format(ground);
    mw_image_take_name(cairo_get_target(canvas),
                       content ? g_strdup_printf("%u %s %s", size, color, content) : NULL);
}

/* Cairo 1.16 writes a faulty page if one identifier comes up twice on it, so each use counts. */
static void share_between_pages(MwPictureTarget target, cairo_surface_t *image)
{
    if (!mw_image_name(image) ||
        cairo_surface_get_type(cairo_get_target(target.cr)) != CAIRO_SURFACE_TYPE_PDF)
        return;
    char *id = g_strdup_printf("%u %s", (*target.images_shown)++, mw_image_name(image));
    cairo_surface_flush(image);
    if (cairo_surface_set_mime_data(image, CAIRO_MIME_TYPE_UNIQUE_ID, (guchar *)id, strlen(id),
                                    g_free, id) != CAIRO_STATUS_SUCCESS)
        g_free(id);
}

static void put_image(MwPictureTarget target, cairo_surface_t *image, MwRect box)
{
    share_between_pages(target, image);
    cairo_save(target.cr);
    cairo_translate(target.cr, box.left, box.top);
    cairo_scale(target.cr, mw_rect_width(box) / cairo_image_surface_get_width(image),
                mw_rect_height(box) / cairo_image_surface_get_height(image));
    cairo_set_source_surface(target.cr, image, 0, 0);
    cairo_paint(target.cr);
    cairo_restore(target.cr);
}

/* Returns the least power of two by which this many pixels cover so many points at 300 dpi. */
static guint enlargement(double pixels, double points)
{
    guint factor = 1;
    while (factor * pixels < points * PIXELS_PER_POINT && 2 * factor * pixels <= MOST_PIXELS_A_SIDE)
        factor *= 2;
    return factor;
}

/* An image is never enlarged: that would only hide from a printer's check how coarse it is. */
void mw_show_image(MwPictureTarget target, cairo_surface_t *image, MwRect box)
{
    const gboolean on_pixels =
        cairo_surface_get_type(cairo_get_target(target.cr)) == CAIRO_SURFACE_TYPE_IMAGE;
    g_autoptr(cairo_surface_t) sharp = mw_image_with_detail(
        image, MAX(mw_rect_width(box), mw_rect_height(box)) * (on_pixels ? 1 : PIXELS_PER_POINT));
    if (!target.flatten_onto.visible) {
        put_image(target, sharp, box);
        return;
    }
    g_autoptr(cairo_t) flat = canvas_new(target.flatten_onto, cairo_image_surface_get_width(sharp),
                                         cairo_image_surface_get_height(sharp));
    cairo_set_source_surface(flat, sharp, 0, 0);
    cairo_paint(flat);
    name_canvas(flat, target.flatten_onto, 1, mw_image_name(sharp));
    put_image(target, cairo_get_target(flat), box);
}

static void show_emoji(MwPictureTarget target, const char *text, PangoGlyphItem *run,
                       MwPoint origin, double scale)
{
    PangoRectangle ink;
    pango_glyph_string_extents(run->glyphs, run->item->analysis.font, &ink, NULL);
    pango_extents_to_pixels(&ink, NULL);
    if (ink.width <= 0 || ink.height <= 0)
        return;
    const double longest = MAX(ink.width, ink.height);
    const guint factor = enlargement(longest * EMOJI_EM / MW_TEXT_EM, longest * scale);
    const double pixels = factor * EMOJI_EM / MW_TEXT_EM;
    const MwPoint size = {ceil(ink.width * pixels), ceil(ink.height * pixels)};
    g_autoptr(cairo_t) canvas = canvas_new(target.flatten_onto, size.x, size.y);
    cairo_scale(canvas, pixels, pixels);
    cairo_set_source(canvas, cairo_get_source(target.cr));
    cairo_move_to(canvas, -ink.x, -ink.y);
    pango_cairo_show_glyph_item(canvas, text, run);
    g_autoptr(PangoFontDescription) font = pango_font_describe(run->item->analysis.font);
    g_autofree char *content = g_strdup_printf("%s %.*s", pango_font_description_get_family(font),
                                               run->item->length, text + run->item->offset);
    name_canvas(canvas, target.flatten_onto, factor, content);
    const MwPoint corner = {origin.x + ink.x, origin.y + ink.y};
    put_image(target, cairo_get_target(canvas),
              (MwRect){corner.x, corner.y, corner.x + size.x / pixels, corner.y + size.y / pixels});
}

/* The emoji come first, as a flattened one would cover the letters that reach into its box. */
void mw_show_text_with_emoji(MwPictureTarget target, PangoLayout *layout, double scale)
{
    const char *text = pango_layout_get_text(layout);
    for (int emoji = 1; emoji >= 0; emoji--) {
        g_autoptr(PangoLayoutIter) runs = pango_layout_get_iter(layout);
        do {
            PangoGlyphItem *run = pango_layout_iter_get_run_readonly(runs);
            PangoRectangle box;
            if (!run || mw_text_run_has_color(run) != emoji)
                continue;
            pango_layout_iter_get_run_extents(runs, NULL, &box);
            const MwPoint origin = {pango_units_to_double(box.x),
                                    pango_units_to_double(pango_layout_iter_get_baseline(runs))};
            cairo_move_to(target.cr, origin.x, origin.y);
            if (emoji)
                show_emoji(target, text, run, origin, scale);
            else
                pango_cairo_show_glyph_item(target.cr, text, run);
        } while (pango_layout_iter_next_run(runs));
    }
}
