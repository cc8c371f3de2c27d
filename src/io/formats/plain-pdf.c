/* A fast PDF writer for large mazes, where Cairo spends most of an export on formatting and
 * compressing numbers. It writes paths and images. Letters become outlines, and emoji images.
 *
 * The objects are numbered in the order in which they are written: three for each page (its content
 * stream, the length of that, and the page), the page tree, the catalogue, and then the images. An
 * image is a stream of colours and one of opacities, each with its length. */
#include "pdf.h"

#include "deflate.h"
#include "paint/cairo-pictures.h"
#include "paint/cubics.h"
#include "paint/path-builder.h"

#define PIECE ((gsize)1 << 19)
#define LONGEST_STEP ((gsize)16 * MW_LONGEST_NUMBER)
/* Coordinates are written as integers, in this many units per cell. */
#define UNITS_A_CELL 100
/* In mm. Larger cells get the units of this one, so that small type stays sharp. */
#define LARGEST_CELL 5.0

typedef struct {
    MwPainter painter;
    MwOutput *output;
    guint64 written;
    GArray *offsets;   /* of guint64: where each object starts, from number 1 on */
    char *text, *next; /* the part of a page's content that is still to be compressed */
    guint32 checksum;
    const char *paint; /* the PDF operator that strokes or fills with the current pen */
    guint64 stream_start;
    double unit;       /* the painter's unit, in points */
    gboolean opaque;   /* nothing may be transparent, so images get no opacities */
    GPtrArray *images; /* of cairo_surface_t; they are written after the pages */
} Pdf;

static void write_bytes(Pdf *pdf, gconstpointer bytes, gsize length)
{
    mw_output_write(pdf->output, bytes, length);
    pdf->written += length;
}

/* Writes the text and frees it. */
static void write_text(Pdf *pdf, char *text)
{
    write_bytes(pdf, text, strlen(text));
    g_free(text);
}

static void begin_object(Pdf *pdf)
{
    g_array_append_val(pdf->offsets, pdf->written);
    write_text(pdf, g_strdup_printf("%u 0 obj\n", pdf->offsets->len));
}

static void compress_content(Pdf *pdf)
{
    GError *error = NULL;
    g_autofree MwDeflated *piece =
        mw_deflate((guint8 *)pdf->text, (gsize)(pdf->next - pdf->text), &error);
    pdf->next = pdf->text;
    if (piece) {
        write_bytes(pdf, piece->bytes, piece->length);
        pdf->checksum = mw_zlib_add_checksum(pdf->checksum, piece);
    } else {
        mw_output_fail(pdf->output, error);
    }
    pdf->painter.stopped = !mw_output_report(pdf->output, 0, 0);
}

static inline void flush_if_full(Pdf *pdf)
{
    if (G_UNLIKELY((gsize)(pdf->next - pdf->text) > PIECE))
        compress_content(pdf);
}

static inline char *put_number(char *to, double value, double precision, guint decimals)
{
    to =
        mw_format_fixed(to, (gint64)(value * precision + (value < 0 ? -0.5 : 0.5)), decimals, TRUE);
    *to = ' ';
    return to + 1;
}

static void put_operation(Pdf *pdf, const double *values, guint count, const char *name)
{
    flush_if_full(pdf);
    for (guint i = 0; i < count; i++)
        pdf->next = put_number(pdf->next, values[i], 1e9, 9);
    pdf->next = g_stpcpy(pdf->next, name);
}

static inline char *put_point(char *to, MwPoint point)
{
    return put_number(put_number(to, point.x, 1, 0), point.y, 1, 0);
}

static void begin(MwPainter *painter, const MwPen *pen)
{
    Pdf *pdf = (Pdf *)painter;
    const double color[] = {pen->color.red / 255.0, pen->color.green / 255.0,
                            pen->color.blue / 255.0};
    put_operation(pdf, color, G_N_ELEMENTS(color), pen->width > 0 ? "RG " : "rg ");
    put_operation(pdf, &(double){pen->width * painter->transform.scale}, 1,
                  pen->round ? "w 1 J 1 j\n" : "w 2 J 0 j\n");
    pdf->paint = pen->width > 0 ? "S\n" : pen->overlapping ? "f\n" : "f*\n";
}

static void draw(MwPainter *painter, const MwStep *steps, guint count)
{
    Pdf *pdf = (Pdf *)painter;
    MwPoint from = {0, 0};
    for (const MwStep *step = steps; step < steps + count; step++) {
        const MwPoint to = mw_transform_point(painter->transform, step->to);
        flush_if_full(pdf);
        if (step->kind == MW_STEP_MOVE || step->kind == MW_STEP_LINE) {
            pdf->next =
                g_stpcpy(put_point(pdf->next, to), step->kind == MW_STEP_MOVE ? "m " : "l ");
        } else if (step->kind == MW_STEP_CLOSE) {
            pdf->next = g_stpcpy(pdf->next, "h ");
        } else {
            MwCubic cubics[2];
            const guint pieces = mw_cubics_for(
                step->kind, from, mw_transform_point(painter->transform, step->via), to, cubics);
            for (guint i = 0; i < pieces; i++)
                pdf->next = g_stpcpy(
                    put_point(put_point(put_point(pdf->next, cubics[i].first), cubics[i].second),
                              cubics[i].to),
                    "c ");
        }
        from = to;
    }
    pdf->next = g_stpcpy(pdf->next, pdf->paint);
}

static void end(MwPainter *painter G_GNUC_UNUSED)
{
}

/* Draws an image that is ready for print. One that appears several times is stored once. */
static void place_image(Pdf *pdf, cairo_surface_t *image, MwRect box)
{
    const char *name = mw_image_name(image);
    guint index = 0;
    while (index < pdf->images->len &&
           (!name || g_strcmp0(mw_image_name(pdf->images->pdata[index]), name) != 0))
        index++;
    if (index == pdf->images->len)
        g_ptr_array_add(pdf->images, cairo_surface_reference(image));
    box = mw_transform_rect(pdf->painter.transform, box);
    const double matrix[] = {mw_rect_width(box), 0, 0, -mw_rect_height(box), box.left, box.bottom};
    g_autofree char *show = g_strdup_printf("cm /I%u Do Q\n", index);
    put_operation(pdf, NULL, 0, "q ");
    put_operation(pdf, matrix, G_N_ELEMENTS(matrix), show);
}

static MwColor flatten_onto(const Pdf *pdf)
{
    return pdf->opaque ? pdf->painter.ground : (MwColor){0};
}

static void draw_image(MwPainter *painter, cairo_surface_t *image, MwRect box)
{
    Pdf *pdf = (Pdf *)painter;
    const double points =
        MAX(mw_rect_width(box), mw_rect_height(box)) * painter->transform.scale * pdf->unit;
    g_autoptr(cairo_surface_t) prepared = mw_image_for_print(image, points, flatten_onto(pdf));
    place_image(pdf, prepared, box);
}

static void draw_text(MwPainter *painter, const MwText *text, MwPoint origin, MwColor color)
{
    Pdf *pdf = (Pdf *)painter;
    /* A title on a huge page would make a huge image with no more detail than its font has. Only
     * print on demand, whose pages are opaque, insists on 300 dpi. */
    const double scale = pdf->opaque ? text->scale * painter->transform.scale * pdf->unit : 0;
    g_autoptr(GArray) emoji = mw_text_list_runs(text, TRUE);
    for (guint i = 0; i < emoji->len; i++) {
        MwRect box;
        g_autoptr(cairo_surface_t) image = mw_emoji_for_print(
            &g_array_index(emoji, MwTextRun, i), scale, color, flatten_onto(pdf), &box);
        if (image)
            place_image(pdf, image, mw_transform_rect((MwTransform){text->scale, origin}, box));
    }
    mw_paint_glyphs(painter, text, origin, color);
}

/* `entries` go into the stream's dictionary. Its length is the object that follows it. */
static void begin_stream(Pdf *pdf, const char *entries)
{
    begin_object(pdf);
    write_text(pdf, g_strdup_printf("<< %s/Length %u 0 R /Filter /FlateDecode >>\nstream\n",
                                    entries, pdf->offsets->len + 1));
    pdf->stream_start = pdf->written;
    write_bytes(pdf, MW_ZLIB_START, strlen(MW_ZLIB_START));
    pdf->checksum = MW_ZLIB_NO_CHECKSUM;
}

static void end_stream(Pdf *pdf)
{
    compress_content(pdf);
    const MwZlibEnd last = mw_zlib_end(pdf->checksum);
    write_bytes(pdf, last.bytes, sizeof last.bytes);
    const guint64 length = pdf->written - pdf->stream_start;
    write_text(pdf, g_strdup("\nendstream\nendobj\n"));
    begin_object(pdf);
    write_text(pdf, g_strdup_printf("%" G_GUINT64_FORMAT "\nendobj\n", length));
}

/* Writes the colours of an image, or with `mask` its opacities. */
static void write_image(Pdf *pdf, cairo_surface_t *image, gboolean mask)
{
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    g_autoptr(GString) entries = g_string_new(NULL);
    g_string_printf(entries,
                    "/Subtype /Image /Width %d /Height %d /BitsPerComponent 8 /Interpolate true "
                    "/ColorSpace /Device%s ",
                    width, height, mask ? "Gray" : "RGB");
    if (!mask && !pdf->opaque)
        g_string_append_printf(entries, "/SMask %u 0 R ", pdf->offsets->len + 3);
    begin_stream(pdf, entries->str);
    cairo_surface_flush(image);
    const guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    for (gsize i = 0; i < (gsize)width * (gsize)height && !pdf->painter.stopped; i++) {
        flush_if_full(pdf);
        if (mask)
            *pdf->next++ = (char)(pixels[i] >> 24);
        else
            pdf->next = (char *)mw_pixel_unpack(pdf->opaque ? pixels[i] | 0xFF000000U : pixels[i],
                                                (guint8 *)pdf->next);
    }
    end_stream(pdf);
}

static void write_page(Pdf *pdf, const MwPageSource *pages, guint index, double unit)
{
    const double scale = pdf->unit = unit / MW_MM_PER_POINT;
    const guint content = pdf->offsets->len + 1;
    pdf->painter.transform = (MwTransform){1 / unit};
    pdf->painter.clip = (MwRect){0, 0, pages->extent.width / unit, pages->extent.height / unit};
    begin_stream(pdf, "");
    put_operation(pdf,
                  (const double[]){scale, 0, 0, -scale, 0, pages->extent.height / MW_MM_PER_POINT},
                  6, "cm\n");
    pages->draw(pages, index, &pdf->painter);
    end_stream(pdf);
    begin_object(pdf);
    write_text(pdf, g_strdup_printf("<< /Type /Page /Parent %u 0 R /Contents %u 0 R >>\nendobj\n",
                                    3 * pages->count + 1, content));
}

static void write_page_tree(Pdf *pdf, const MwPageSource *pages)
{
    char size[2 * MW_LONGEST_NUMBER + 1] = "";
    put_number(put_number(size, pages->extent.width / MW_MM_PER_POINT, 1e4, 4),
               pages->extent.height / MW_MM_PER_POINT, 1e4, 4);
    begin_object(pdf);
    write_text(pdf, g_strdup_printf("<< /Type /Pages /MediaBox [0 0 %s] /Resources << ", size));
    if (pdf->images->len > 0) {
        const guint first = pdf->offsets->len + 2;
        write_text(pdf, g_strdup("/XObject << "));
        for (guint i = 0; i < pdf->images->len; i++)
            write_text(pdf, g_strdup_printf("/I%u %u 0 R ", i, first + i * (pdf->opaque ? 2 : 4)));
        write_text(pdf, g_strdup(">> "));
    }
    write_text(pdf, g_strdup_printf(">> /Count %u /Kids [", pages->count));
    for (guint page = 1; page <= pages->count; page++)
        write_text(pdf, g_strdup_printf("%u 0 R\n", 3 * page));
    write_text(pdf, g_strdup("] >>\nendobj\n"));
}

static void write_ending(Pdf *pdf)
{
    begin_object(pdf);
    const guint catalog = pdf->offsets->len;
    write_text(pdf, g_strdup_printf("<< /Type /Catalog /Pages %u 0 R >>\nendobj\n", catalog - 1));
    for (guint i = 0; i < pdf->images->len; i++) {
        write_image(pdf, pdf->images->pdata[i], FALSE);
        if (!pdf->opaque)
            write_image(pdf, pdf->images->pdata[i], TRUE);
    }
    const guint count = pdf->offsets->len;
    mw_output_printf(pdf->output, "xref\n0 %u\n0000000000 65535 f \n", count + 1);
    for (guint i = 0; i < count; i++)
        mw_output_printf(pdf->output, "%010" G_GUINT64_FORMAT " 00000 n \n",
                         g_array_index(pdf->offsets, guint64, i));
    mw_output_printf(pdf->output,
                     "trailer\n<< /Size %u /Root %u 0 R >>\nstartxref\n%" G_GUINT64_FORMAT
                     "\n%%%%EOF\n",
                     count + 1, catalog, pdf->written);
}

void mw_write_plain_pages(const MwPageSource *pages, double cell_size, MwOutput *output)
{
    g_autofree char *text = g_malloc(PIECE + LONGEST_STEP);
    g_autoptr(GArray) offsets = g_array_new(FALSE, FALSE, sizeof(guint64));
    g_autoptr(GPtrArray) images =
        g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    Pdf pdf = {.painter = {.longest_stroke = 4000,
                           .ground = MW_WHITE,
                           .error = &output->error,
                           .begin = begin,
                           .draw = draw,
                           .end = end,
                           .text = draw_text,
                           .image = draw_image},
               .opaque = pages->opaque,
               .images = images,
               .output = output,
               .offsets = offsets,
               .text = text,
               .next = text};
    write_text(&pdf, g_strdup("%PDF-1.4\n%\xb5\xed\xae\xfb\n"));
    for (guint page = 0; page < pages->count && mw_output_report(output, page, pages->count);
         page++)
        write_page(&pdf, pages, page, MIN(cell_size, LARGEST_CELL) / UNITS_A_CELL);
    write_page_tree(&pdf, pages);
    write_ending(&pdf);
}
