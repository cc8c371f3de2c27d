/* PNG, drawn in bands and written row by row, so that memory does not grow with the picture. */
#include "writers.h"

#include "raster.h"

#include <png.h>
#include <zlib.h>

static void write_data(png_structp png, png_bytep data, png_size_t length)
{
    mw_output_write(png_get_io_ptr(png), data, length);
}

static void flush_data(png_structp png G_GNUC_UNUSED)
{
}

static void G_GNUC_NORETURN on_error(png_structp png, png_const_charp message)
{
    mw_output_fail(
        png_get_error_ptr(png),
        g_error_new(MW_ERROR, MW_ERROR_IMPOSSIBLE, _("The picture cannot be drawn: %s"), message));
    png_longjmp(png, 1);
}

static void set_palette(png_structp png, png_infop info, const MwRaster *raster)
{
    png_color colors[G_N_ELEMENTS(raster->palette)];
    for (guint i = 0; i < raster->palette_size; i++)
        colors[i] =
            (png_color){raster->palette[i].red, raster->palette[i].green, raster->palette[i].blue};
    png_set_PLTE(png, info, colors, (int)raster->palette_size);
    if (!raster->palette[0].visible)
        png_set_tRNS(png, info, (const png_byte[]){0}, 1, NULL);
}

static void write_header(png_structp png, png_infop info, const MwRaster *raster, guint dpi)
{
    static const int types[] = {[MW_PIXELS_INDEXED] = PNG_COLOR_TYPE_PALETTE,
                                [MW_PIXELS_GRAY] = PNG_COLOR_TYPE_GRAY,
                                [MW_PIXELS_RGB] = PNG_COLOR_TYPE_RGB,
                                [MW_PIXELS_RGBA] = PNG_COLOR_TYPE_RGB_ALPHA};
    const png_uint_32 per_metre = (png_uint_32)lround(dpi * 1000 / MW_MM_PER_INCH);
    png_set_IHDR(png, info, raster->width, raster->height, (int)raster->depth,
                 types[raster->pixels], PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    if (raster->pixels == MW_PIXELS_INDEXED)
        set_palette(png, info, raster);
    /* Most rows of a maze repeat the one above, which this turns into long runs of zeros. */
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_level(png, 1);
    png_set_compression_strategy(png,
                                 raster->pixels == MW_PIXELS_INDEXED ? Z_RLE : Z_DEFAULT_STRATEGY);
    png_write_info(png, info);
}

/* libpng fails by a jump, which must not pass over the code that waits for the other threads. */
static gboolean write_row(const guint8 *row, gpointer data, GError **error)
{
    png_structp png = data;
    const MwOutput *output = png_get_io_ptr(png);
    if (!setjmp(png_jmpbuf(png)))
        png_write_row(png, row);
    if (output->error)
        g_propagate_error(error, g_error_copy(output->error));
    return !output->error;
}

static void write_image(png_structp png, png_infop info, const MwRaster *raster, guint dpi,
                        MwOutput *output)
{
    if (setjmp(png_jmpbuf(png)))
        return;
    png_set_write_fn(png, output, write_data, flush_data);
    write_header(png, info, raster, dpi);
    GError *error = NULL;
    if (!mw_raster_draw(raster, write_row, png, output->progress, &error))
        mw_output_fail(output, error);
    else if (!setjmp(png_jmpbuf(png)))
        png_write_end(png, info);
}

void mw_write_png(const MwExport *export, MwOutput *output)
{
    const MwRaster raster =
        mw_raster_plan(export->sheet, mw_sheet_layout_pixels(export->sheet, export->options.dpi),
                       export->options.dpi);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, output, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    if (info)
        write_image(png, info, &raster, export->options.dpi, output);
    else
        mw_output_fail(output,
                       g_error_new_literal(G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror(ENOMEM)));
    png_destroy_write_struct(&png, &info);
}
