/* A PDF of nothing but paths, for large mazes. Cairo spends several times as long as all the rest
 * on spelling and compressing their numbers. */
#include "pdf.h"

#include "deflate.h"
#include "paint/cubics.h"
#include "paint/path-builder.h"

#define PIECE ((gsize)1 << 19)
#define LONGEST_STEP ((gsize)16 * MW_LONGEST_NUMBER)
/* Points are whole numbers of this share of a cell. */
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
    const char *paint; /* the operator of the present pen */
} Pdf;

static void write_bytes(Pdf *pdf, gconstpointer bytes, gsize length)
{
    mw_output_write(pdf->output, bytes, length);
    pdf->written += length;
}

/* Takes the text over. */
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

static inline void make_room(Pdf *pdf)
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
    make_room(pdf);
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
        make_room(pdf);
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

/* A page is three objects: its content, the length of that, and itself. */
static void write_page(Pdf *pdf, const MwPageSource *pages, guint index, double unit)
{
    const double scale = unit / MW_MM_PER_POINT;
    const guint content = pdf->offsets->len + 1;
    pdf->painter.transform = (MwTransform){1 / unit};
    pdf->painter.clip = (MwRect){0, 0, pages->extent.width / unit, pages->extent.height / unit};
    begin_object(pdf);
    write_text(pdf,
               g_strdup_printf("<< /Length %u 0 R /Filter /FlateDecode >>\nstream\n", content + 1));
    const guint64 start = pdf->written;
    write_bytes(pdf, MW_ZLIB_START, strlen(MW_ZLIB_START));
    pdf->checksum = MW_ZLIB_NO_CHECKSUM;
    put_operation(pdf,
                  (const double[]){scale, 0, 0, -scale, 0, pages->extent.height / MW_MM_PER_POINT},
                  6, "cm\n");
    pages->draw(pages, index, &pdf->painter);
    compress_content(pdf);
    const MwZlibEnd last = mw_zlib_end(pdf->checksum);
    write_bytes(pdf, last.bytes, sizeof last.bytes);
    const guint64 length = pdf->written - start;
    write_text(pdf, g_strdup("\nendstream\nendobj\n"));
    begin_object(pdf);
    write_text(pdf, g_strdup_printf("%" G_GUINT64_FORMAT "\nendobj\n", length));
    begin_object(pdf);
    write_text(pdf, g_strdup_printf("<< /Type /Page /Parent %u 0 R /Contents %u 0 R >>\nendobj\n",
                                    3 * pages->count + 1, content));
}

static void write_ending(Pdf *pdf, const MwPageSource *pages)
{
    char size[2 * MW_LONGEST_NUMBER + 1] = "";
    put_number(put_number(size, pages->extent.width / MW_MM_PER_POINT, 1e4, 4),
               pages->extent.height / MW_MM_PER_POINT, 1e4, 4);
    begin_object(pdf);
    write_text(pdf, g_strdup_printf(
                        "<< /Type /Pages /MediaBox [0 0 %s] /Resources << >> /Count %u /Kids [",
                        size, pages->count));
    for (guint page = 1; page <= pages->count; page++)
        write_text(pdf, g_strdup_printf("%u 0 R\n", 3 * page));
    write_text(pdf, g_strdup("] >>\nendobj\n"));
    begin_object(pdf);
    const guint count = pdf->offsets->len;
    write_text(pdf, g_strdup_printf("<< /Type /Catalog /Pages %u 0 R >>\nendobj\n", count - 1));
    mw_output_printf(pdf->output, "xref\n0 %u\n0000000000 65535 f \n", count + 1);
    for (guint i = 0; i < count; i++)
        mw_output_printf(pdf->output, "%010" G_GUINT64_FORMAT " 00000 n \n",
                         g_array_index(pdf->offsets, guint64, i));
    mw_output_printf(pdf->output,
                     "trailer\n<< /Size %u /Root %u 0 R >>\nstartxref\n%" G_GUINT64_FORMAT
                     "\n%%%%EOF\n",
                     count + 1, count, pdf->written);
}

void mw_write_plain_pages(const MwPageSource *pages, double cell_size, MwOutput *output)
{
    g_autofree char *text = g_malloc(PIECE + LONGEST_STEP);
    g_autoptr(GArray) offsets = g_array_new(FALSE, FALSE, sizeof(guint64));
    Pdf pdf = {.painter = {.longest_stroke = 4000,
                           .ground = MW_WHITE,
                           .error = &output->error,
                           .begin = begin,
                           .draw = draw,
                           .end = end,
                           .text = mw_paint_glyphs},
               .output = output,
               .offsets = offsets,
               .text = text,
               .next = text};
    write_text(&pdf, g_strdup("%PDF-1.4\n%\xb5\xed\xae\xfb\n"));
    for (guint page = 0; page < pages->count && mw_output_report(output, page, pages->count);
         page++)
        write_page(&pdf, pages, page, MIN(cell_size, LARGEST_CELL) / UNITS_A_CELL);
    write_ending(&pdf, pages);
}
