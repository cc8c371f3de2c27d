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

/* Lets the pages of a PDF share one copy of an image. Cairo 1.16 writes a faulty page if an
 * identifier appears twice on it, so the identifier includes a count of the images on the page. */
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

/* An image is never enlarged, as that would only hide its low resolution from a printer's check. */
static cairo_surface_t *prepare_image(cairo_surface_t *image, double pixels, MwColor flatten_onto)
{
    g_autoptr(cairo_surface_t) sharp = mw_image_with_detail(image, pixels);
    if (!flatten_onto.visible)
        return g_steal_pointer(&sharp);
    g_autoptr(cairo_t) flat = canvas_new(flatten_onto, cairo_image_surface_get_width(sharp),
                                         cairo_image_surface_get_height(sharp));
    cairo_set_source_surface(flat, sharp, 0, 0);
    cairo_paint(flat);
    name_canvas(flat, flatten_onto, 1, mw_image_name(sharp));
    return cairo_surface_reference(cairo_get_target(flat));
}

cairo_surface_t *mw_image_for_print(cairo_surface_t *image, double points, MwColor flatten_onto)
{
    return prepare_image(image, points * PIXELS_PER_POINT, flatten_onto);
}

void mw_show_image(MwPictureTarget target, cairo_surface_t *image, MwRect box)
{
    const gboolean on_pixels =
        cairo_surface_get_type(cairo_get_target(target.cr)) == CAIRO_SURFACE_TYPE_IMAGE;
    const double side = MAX(mw_rect_width(box), mw_rect_height(box));
    g_autoptr(cairo_surface_t) prepared =
        prepare_image(image, side * (on_pixels ? 1 : PIXELS_PER_POINT), target.flatten_onto);
    put_image(target, prepared, box);
}

cairo_surface_t *mw_emoji_for_print(const MwTextRun *run, double scale, MwColor color,
                                    MwColor flatten_onto, MwRect *box)
{
    const PangoItem *item = run->glyphs->item;
    PangoRectangle ink;
    pango_glyph_string_extents(run->glyphs->glyphs, item->analysis.font, &ink, NULL);
    pango_extents_to_pixels(&ink, NULL);
    if (ink.width <= 0 || ink.height <= 0)
        return NULL;
    const double longest = MAX(ink.width, ink.height);
    const guint factor = enlargement(longest * EMOJI_EM / MW_TEXT_EM, longest * scale);
    const double pixels = factor * EMOJI_EM / MW_TEXT_EM;
    const MwPoint size = {ceil(ink.width * pixels), ceil(ink.height * pixels)};

    g_autoptr(cairo_t) canvas = canvas_new(flatten_onto, size.x, size.y);
    cairo_scale(canvas, pixels, pixels);
    cairo_set_source_rgb(canvas, color.red / 255.0, color.green / 255.0, color.blue / 255.0);
    cairo_move_to(canvas, -ink.x, -ink.y);
    pango_cairo_show_glyph_item(canvas, run->text, run->glyphs);
    g_autoptr(PangoFontDescription) font = pango_font_describe(item->analysis.font);
    g_autofree char *content = g_strdup_printf("%s %.*s", pango_font_description_get_family(font),
                                               item->length, run->text + item->offset);
    name_canvas(canvas, flatten_onto, factor, content);
    const MwPoint corner = {run->origin.x + ink.x, run->origin.y + ink.y};
    *box = (MwRect){corner.x, corner.y, corner.x + size.x / pixels, corner.y + size.y / pixels};
    return cairo_surface_reference(cairo_get_target(canvas));
}

/* The emoji come first, as a flattened one would cover the letters that reach into its box. */
void mw_show_text_with_emoji(MwPictureTarget target, const MwText *text, MwColor color,
                             double scale)
{
    g_autoptr(GArray) emoji = mw_text_list_runs(text, TRUE);
    for (guint i = 0; i < emoji->len; i++) {
        MwRect box;
        g_autoptr(cairo_surface_t) image = mw_emoji_for_print(
            &g_array_index(emoji, MwTextRun, i), scale, color, target.flatten_onto, &box);
        if (image)
            put_image(target, image, box);
    }
    g_autoptr(GArray) letters = mw_text_list_runs(text, FALSE);
    for (guint i = 0; i < letters->len; i++) {
        const MwTextRun *run = &g_array_index(letters, MwTextRun, i);
        cairo_move_to(target.cr, run->origin.x, run->origin.y);
        pango_cairo_show_glyph_item(target.cr, run->text, run->glyphs);
    }
}
