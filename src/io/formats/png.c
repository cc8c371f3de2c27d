/* PNG, drawn in bands and compressed band by band, so that memory does not grow with the picture.
 */
#include "writers.h"

#include "deflate.h"
#include "paint/raster.h"
#include "parallel.h"

#include <png.h>

#define MOST_THREADS 4U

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

    png_write_info(png, info);
}

typedef struct {
    guint8 *next;
    const guint8 *above; /* NULL for the first row of a band */
    gsize row_size;
} Filtering;

/* Applies PNG's "Up" filter. Most rows of a maze repeat the one above, and become runs of zeros. */
static void filter_row(const guint8 *restrict row, gpointer data)
{
    Filtering *filtering = data;
    const guint8 *restrict above = filtering->above;
    guint8 *restrict to = filtering->next + 1;
    const gsize size = filtering->row_size;
    *filtering->next = above ? PNG_FILTER_VALUE_UP : PNG_FILTER_VALUE_NONE;
    if (!above)
        memcpy(to, row, size);
    for (gsize i = 0; above && i < size; i++)
        to[i] = (guint8)(row[i] - above[i]);
    *filtering = (Filtering){to + size, row, size};
}

typedef struct {
    const MwRaster *raster;
    png_structp png;
    guint32 checksum;
} Writing;

static gpointer compress_band(guint index, gpointer data, const MwProgress *progress G_GNUC_UNUSED,
                              GError **error)
{
    const MwRaster *raster = ((const Writing *)data)->raster;
    g_autofree guint8 *rows =
        mw_allocate(raster->band_height, mw_raster_row_size(raster) + 1, error);
    Filtering filtering = {rows, NULL, mw_raster_row_size(raster)};
    if (!rows || !mw_raster_draw_band(raster, index, filter_row, &filtering, error))
        return NULL;
    return mw_deflate(rows, (gsize)(filtering.next - rows), error);
}

/* libpng reports errors by longjmp(), which must not skip the code that joins the other threads. */
static void write_chunk(png_structp png, const char *name, gconstpointer bytes, gsize length)
{
    if (!setjmp(png_jmpbuf(png)))
        png_write_chunk(png, (png_const_bytep)name, bytes, length);
}

static gboolean write_band(guint index G_GNUC_UNUSED, gpointer result, gpointer data,
                           GError **error)
{
    Writing *writing = data;
    const MwDeflated *band = result;
    const MwOutput *output = png_get_io_ptr(writing->png);
    write_chunk(writing->png, "IDAT", band->bytes, band->length);
    writing->checksum = mw_zlib_add_checksum(writing->checksum, band);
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
    write_chunk(png, "IDAT", MW_ZLIB_START, strlen(MW_ZLIB_START));
    Writing writing = {raster, png, MW_ZLIB_NO_CHECKSUM};
    GError *error = NULL;
    if (!mw_parallel_run((MwParallel){mw_raster_count_bands(raster), 0, compress_band, write_band,
                                      g_free, &writing, MOST_THREADS},
                         output->progress, &error))
        mw_output_fail(output, error);
    const MwZlibEnd end = mw_zlib_end(writing.checksum);
    write_chunk(png, "IDAT", end.bytes, sizeof end.bytes);
    write_chunk(png, "IEND", NULL, 0);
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
