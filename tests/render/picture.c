#include "picture.h"

void picture_clear(Picture *picture)
{
    g_clear_pointer(&picture->gray, g_free);
}

static Picture picture_new(int width, int height)
{
    return (Picture){width, height, g_malloc0((gsize)width * (gsize)height)};
}

Picture picture_of_surface(cairo_surface_t *surface)
{
    g_assert_cmpint(cairo_surface_status(surface), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(surface);
    const Picture picture = picture_new(cairo_image_surface_get_width(surface),
                                        cairo_image_surface_get_height(surface));
    const gboolean opaque = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_RGB24;
    const guint32 *pixels = (void *)cairo_image_surface_get_data(surface);
    for (int i = 0; i < picture.width * picture.height; i++)
        picture.gray[i] = (guint8)((pixels[i] >> 8 & 255) + (opaque ? 0 : 255 - (pixels[i] >> 24)));
    return picture;
}

static cairo_status_t read_stream(void *stream, unsigned char *data, unsigned int length)
{
    return g_input_stream_read(stream, data, length, NULL, NULL) == length
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_READ_ERROR;
}

Picture picture_of_design(const MwDesign *design, gboolean solution)
{
    g_autoptr(GBytes) png = fixture_export(design, MW_FORMAT_PNG, solution);
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(png);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create_from_png_stream(read_stream, stream);
    return picture_of_surface(surface);
}

Picture picture_of_pdf(const char *path, guint page, double dpi)
{
    g_free(fixture_output("pdftoppm -gray -singlefile -f %u -r %g %s page", page, dpi, path));
    g_autofree char *pgm = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents("page.pgm", &pgm, &length, NULL));
    char *rest = NULL;
    const int width = (int)g_ascii_strtoll(pgm + strlen("P5"), &rest, 10);
    const int height = (int)g_ascii_strtoll(rest, NULL, 10);
    const gsize count = (gsize)width * (gsize)height;
    return (Picture){width, height, g_memdup2(pgm + length - count, count)};
}

MwRect picture_ink(Picture picture)
{
    MwRect ink = MW_EMPTY_RECT;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            if (picture_at(picture, x, y) < 224)
                ink = mw_rect_union(ink, (MwRect){x, y, x + 1, y + 1});
        }
    }
    return ink;
}

/* Takes a piece out of `pending`, and returns its size. Dark joins at corners too. */
static guint flood(Picture pending, int start, gboolean diagonal, int *queue)
{
    guint count = 0;
    queue[count++] = start;
    pending.gray[start] = FALSE;
    for (guint done = 0; done < count; done++) {
        for (int way = !diagonal; way < 9; way += diagonal ? 1 : 2) {
            const int x = queue[done] % pending.width + way % 3 - 1;
            const int y = queue[done] / pending.width + way / 3 - 1;
            if (x < 0 || y < 0 || x >= pending.width || y >= pending.height ||
                !picture_at(pending, x, y))
                continue;
            queue[count] = y * pending.width + x;
            pending.gray[queue[count++]] = FALSE;
        }
    }
    return count;
}

guint picture_count_pieces(Picture picture, gboolean dark)
{
    const int count = picture.width * picture.height;
    g_auto(Picture) pending = picture_new(picture.width, picture.height);
    g_autofree int *queue = g_new(int, (gsize)count);
    for (int i = 0; i < count; i++)
        pending.gray[i] = (picture.gray[i] < 128) == dark;
    guint pieces = 0;
    for (int i = 0; i < count; i++)
        pieces += pending.gray[i] && flood(pending, i, dark, queue) > 4;
    return pieces;
}

static void stamp(Picture picture, int x, int y, double radius)
{
    for (int row = MAX(y - (int)radius, 0); row <= MIN(y + (int)radius, picture.height - 1);
         row++) {
        const int half = (int)sqrt(radius * radius - (row - y) * (row - y));
        const int left = MAX(x - half, 0);
        memset(&picture.gray[row * picture.width + left], 0,
               (gsize)(MIN(x + half, picture.width - 1) - left) + 1);
    }
}

Picture picture_thickened(Picture picture, double by)
{
    const gsize count = (gsize)picture.width * (gsize)picture.height;
    const Picture thick = {picture.width, picture.height, memset(g_malloc(count), 255, count)};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            if (picture_at(picture, x, y) < 128)
                stamp(thick, x, y, by);
        }
    }
    return thick;
}

guint picture_flood(Picture picture, int x, int y)
{
    g_autofree int *queue = g_new(int, (gsize)picture.width *(gsize)picture.height);
    guint count = 1;
    queue[0] = y * picture.width + x;
    picture.gray[queue[0]] = PICTURE_FLOODED;
    for (guint i = 0; i < count; i++) {
        const int around[] = {queue[i] - 1, queue[i] + 1, queue[i] - picture.width,
                              queue[i] + picture.width};
        for (guint k = 0; k < G_N_ELEMENTS(around); k++) {
            if (around[k] < 0 || around[k] >= picture.width * picture.height ||
                picture.gray[around[k]] != 255)
                continue;
            picture.gray[around[k]] = PICTURE_FLOODED;
            queue[count++] = around[k];
        }
    }
    return count;
}

gboolean write_pdf(const MwDesign *design, GError **error)
{
    return mw_export_design(design, (MwExportOptions){MW_FORMAT_PDF, FALSE, 300}, "maze.pdf", NULL,
                            error);
}

guint pdf_page_count(const char *path)
{
    g_autofree char *count = fixture_output("qpdf --show-npages %s", path);
    return (guint)g_ascii_strtoull(count, NULL, 10);
}

MwExtent pdf_extent(const char *path)
{
    g_autofree char *size = fixture_output("pdfinfo %s | sed -n 's/^Page size://p'", path);
    char *rest = NULL;
    const double width = g_ascii_strtod(size, &rest);
    return (MwExtent){width * 25.4 / 72, g_ascii_strtod(rest + strlen(" x"), NULL) * 25.4 / 72};
}
