#include "raster.h"

#include "line-painter.h"

#include <string.h>

/* A band of this size stays in the processor's cache. */
#define BAND_BYTES (1U << 20)
/* In a band of fewer rows, most of the work would go into the cells that its edges cut through. */
#define LOWEST_BAND 256U
#define MOST_BAND_BYTES (16U << 20)

#define TALLEST_BAND 512U
/* This width is within Cairo's limit, and a whole number of 32-bit words at any depth. */
#define WIDEST_SURFACE 16384U

static guint8 index_of(MwColor color, gconstpointer data)
{
    const MwRaster *raster = data;
    guint index = 0;
    while (index < raster->palette_size && !mw_color_equal(raster->palette[index], color))
        index++;
    return (guint8)(raster->format == CAIRO_FORMAT_A1 ? 255 * index : index);
}

static guint8 gray_of(MwColor color, gconstpointer data G_GNUC_UNUSED)
{
    return color.red;
}

static void add_color(MwRaster *raster, MwColor color, gboolean used)
{
    if (used && index_of(color, raster) == raster->palette_size)
        raster->palette[raster->palette_size++] = color;
}

static MwPixels choose_pixels(MwRaster *raster)
{
    const MwScene *scene = &raster->sheet->scene;
    const MwLook *look = &scene->design->look;
    add_color(raster, look->background, TRUE);
    if (scene->cut)
        return MW_PIXELS_RGB;
    add_color(raster, look->wall_color, TRUE);
    add_color(raster, scene->floor_color, scene->floor_color.visible);
    add_color(raster, look->solution_color, scene->solution != NULL);
    add_color(raster, MW_CENTER_LINE_COLOR, look->center_lines);
    const MwPaintNeeds needs = mw_scene_needs(scene) | mw_panel_needs(&raster->sheet->panel);
    if (needs == 0)
        return MW_PIXELS_INDEXED;
    if (!look->background.visible)
        return MW_PIXELS_RGBA;
    for (guint i = 0; i < raster->palette_size; i++) {
        const MwColor color = raster->palette[i];
        if (color.red != color.green || color.red != color.blue)
            return MW_PIXELS_RGB;
    }
    return needs & MW_NEEDS_FULL_COLOR ? MW_PIXELS_RGB : MW_PIXELS_GRAY;
}

/* The bytes that Cairo takes for this many pixels, a multiple of 32. */
static gsize bytes_for(cairo_format_t format, gsize pixels)
{
    return pixels / 32 * (gsize)cairo_format_stride_for_width(format, 32);
}

MwRaster mw_raster_plan(const MwSheetLayout *sheet, MwExtent pixels, double dpi)
{
    MwRaster raster = {.sheet = sheet,
                       .width = (guint)pixels.width,
                       .height = (guint)pixels.height,
                       .scale = dpi / MW_MM_PER_INCH,
                       .depth = 8,
                       .format = CAIRO_FORMAT_A8};
    raster.pixels = choose_pixels(&raster);
    if (raster.pixels == MW_PIXELS_INDEXED)
        raster.depth = raster.palette_size <= 2 ? 1 : raster.palette_size <= 4 ? 2 : 4;
    if (raster.depth == 1)
        raster.format = CAIRO_FORMAT_A1;
    else if (raster.pixels >= MW_PIXELS_RGB)
        raster.format = CAIRO_FORMAT_ARGB32;
    raster.stride = bytes_for(raster.format, raster.width + 31);
    raster.band_height = (guint)CLAMP(
        CLAMP(LOWEST_BAND * raster.stride, BAND_BYTES, MOST_BAND_BYTES) / raster.stride, 1,
        MIN(TALLEST_BAND, raster.height));
    return raster;
}

static gboolean draw_part(const MwRaster *raster, guint8 *band, guint left, guint top,
                          GError **error)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create_for_data(band + bytes_for(raster->format, left), raster->format,
                                            (int)MIN(WIDEST_SURFACE, raster->width - left),
                                            (int)raster->band_height, (int)raster->stride);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    MwCairoPainter painter =
        mw_cairo_painter(cr, (MwTransform){raster->scale, {-(double)left, -(double)top}});
    painter.painter.error = error;
    painter.pixels = TRUE;
    painter.alpha_data = raster;
    if (raster->sheet->scene.design->maze->grid->cell_count > MW_LARGE_MAZE &&
        !raster->sheet->scene.tones.gray.values)
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    if (raster->pixels == MW_PIXELS_INDEXED) {
        painter.alpha_of = index_of;
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    } else if (raster->pixels == MW_PIXELS_GRAY) {
        painter.alpha_of = gray_of;
    }
    MwLinePainter lines = mw_line_painter(painter);
    mw_sheet_layout_draw(raster->sheet, &lines.cairo.painter);
    cairo_surface_flush(surface);
    if (lines.cairo.painter.stopped)
        return FALSE;
    return cairo_status(cr) == CAIRO_STATUS_SUCCESS ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE, _("The picture cannot be drawn: %s"),
                   cairo_status_to_string(cairo_status(cr)));
}

static void clear_band(const MwRaster *raster, guint8 *band)
{
    const MwColor color = raster->palette[0];
    const gsize size = raster->band_height * raster->stride;
    if (raster->format != CAIRO_FORMAT_ARGB32) {
        memset(band, raster->pixels == MW_PIXELS_GRAY ? color.red : 0, size);
        return;
    }
    const guint32 pixel =
        color.visible ? 0xFF000000U | (guint32)(color.red << 16 | color.green << 8 | color.blue)
                      : 0;
    guint32 *pixels = (void *)band;
    for (gsize i = 0; i < size / 4; i++)
        pixels[i] = pixel;
}

/* Cairo packs bits in the order of the machine, and PNG has the first pixel in the highest. */
static void pack_bits(const guint8 *restrict from, gsize count, guint8 *restrict to)
{
    for (gsize i = 0; i < count; i++) {
        guint8 bits = from[i];
        if (G_BYTE_ORDER == G_LITTLE_ENDIAN) {
            bits = (guint8)(bits << 4 | bits >> 4);
            bits = (guint8)((bits & 0x33) << 2 | (bits >> 2 & 0x33));
            bits = (guint8)((bits & 0x55) << 1 | (bits >> 1 & 0x55));
        }
        to[i] = bits;
    }
}

static void pack_indices(const guint8 *restrict from, gsize count, guint depth, guint8 *restrict to)
{
    for (gsize i = 0; depth == 2 && i < count / 4; i++)
        to[i] = (guint8)(from[4 * i] << 6 | from[4 * i + 1] << 4 | from[4 * i + 2] << 2 |
                         from[4 * i + 3]);
    for (gsize i = 0; depth == 4 && i < count / 2; i++)
        to[i] = (guint8)(from[2 * i] << 4 | from[2 * i + 1]);
}

static void pack_colors(const guint32 *restrict from, gsize count, gboolean with_alpha,
                        guint8 *restrict to)
{
    for (gsize i = 0; i < count; i++) {
        to = mw_pixel_unpack(from[i], to);
        if (with_alpha)
            *to++ = (guint8)(from[i] >> 24);
    }
}

static const guint8 *pack_row(const MwRaster *raster, const guint8 *drawn, guint8 *packed)
{
    if (raster->pixels == MW_PIXELS_GRAY)
        return drawn;
    if (raster->depth == 1)
        pack_bits(drawn, raster->stride, packed);
    else if (raster->pixels == MW_PIXELS_INDEXED)
        pack_indices(drawn, raster->stride, raster->depth, packed);
    else
        pack_colors((gconstpointer)drawn, raster->width, raster->pixels == MW_PIXELS_RGBA, packed);
    return packed;
}

guint mw_raster_count_bands(const MwRaster *raster)
{
    return (raster->height + raster->band_height - 1) / raster->band_height;
}

gsize mw_raster_row_size(const MwRaster *raster)
{
    const gsize samples = raster->pixels == MW_PIXELS_RGBA  ? 4
                          : raster->pixels == MW_PIXELS_RGB ? 3
                                                            : 1;
    return (raster->width * samples * raster->depth + 7) / 8;
}

gboolean mw_raster_draw_band(const MwRaster *raster, guint index, MwRowFunc take, gpointer data,
                             GError **error)
{
    const guint top = index * raster->band_height;
    /* Two extra rows hold the packed output alternately, so that the previous row stays valid. */
    g_autofree guint8 *band = mw_allocate(raster->band_height + 2, raster->stride, error);
    if (!band)
        return FALSE;
    clear_band(raster, band);
    for (guint left = 0; left < raster->width; left += WIDEST_SURFACE) {
        if (!draw_part(raster, band, left, top, error))
            return FALSE;
    }
    for (guint row = 0; row < MIN(raster->band_height, raster->height - top); row++)
        take(pack_row(raster, band + row * raster->stride,
                      band + (raster->band_height + row % 2) * raster->stride),
             data);
    return TRUE;
}
