#include "image.h"

#include "input-file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <string.h>

#define USUAL_SIDE 1024U
#define MOST_PIXELS 100e6

static const cairo_user_data_key_t name_key;

typedef struct {
    guint side; /* 0 keeps all pixels */
    gboolean too_large;
    int width, height; /* to be scaled to afterwards, or 0 */
    MwRect decoded;
} Loading;

static gboolean has_format(GdkPixbufLoader *loader, const char *name)
{
    GdkPixbufFormat *format = gdk_pixbuf_loader_get_format(loader);
    g_autofree char *own = format ? gdk_pixbuf_format_get_name(format) : NULL;
    return g_strcmp0(own, name) == 0;
}

/* Asking for no pixels at all makes the loader stop before it takes memory for them. It is asked to
 * scale only where that saves work, as it then no longer tells what it has decoded. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, Loading *loading)
{

    GdkPixbufFormat *format = gdk_pixbuf_loader_get_format(loader);
    const gboolean scalable = format && gdk_pixbuf_format_is_scalable(format);
    const int longer = MAX(MAX(width, height), 1);
    const double scale = loading->side ? (double)loading->side / longer
                         : scalable    ? (double)MW_LARGEST_IMAGE_SIDE / longer
                                       : 1;
    const int scaled[] = {(int)ceil(width * scale - 1e-6), (int)ceil(height * scale - 1e-6)};
    loading->too_large = !scalable && (double)width * height > MOST_PIXELS;
    if (loading->too_large) {
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (scalable || (scale < 1 && has_format(loader, "jpeg"))) {
        gdk_pixbuf_loader_set_size(loader, scaled[0], scaled[1]);
    } else if (scale < 1) {
        loading->width = scaled[0];
        loading->height = scaled[1];
    }
}

static void note_area(Loading *loading, int x, int y, int width, int height)
{
    loading->decoded = mw_rect_union(loading->decoded, (MwRect){x, y, x + width, y + height});
}

/* The end marker counts only after the first scan, as a thumbnail before that has its own. */
static gboolean has_jpeg_end(const guint8 *data, gsize size)
{
    gsize at = 2;
    while (at + 4 <= size && !(data[at] == 0xFF && data[at + 1] == 0xDA))
        at += data[at] != 0xFF || data[at + 1] == 0xFF
                  ? 1
                  : 2 + (gsize)(data[at + 2] << 8 | data[at + 3]);
    return at < size && memmem(data + at, size - at, "\xFF\xD9", 2);
}

/* GdkPixbuf fills up an image that is cut short. One that is stored in several passes has all its
 * rows after the first, so there the end of the file tells. */
static gboolean is_whole(GdkPixbufLoader *loader, const Loading *loading, GBytes *bytes)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    const double rows = mw_rect_height(loading->decoded);
    if (has_format(loader, "jpeg"))
        return has_jpeg_end(data, size);
    if (has_format(loader, "png"))
        return memmem(data, size, "\0\0\0\0IEND", 8) != NULL;
    return rows < 0 || rows >= gdk_pixbuf_get_height(gdk_pixbuf_loader_get_pixbuf(loader));
}

static GdkPixbuf *scale_and_turn(GdkPixbuf *loaded, const Loading *loading)
{
    g_autoptr(GdkPixbuf) scaled =
        loading->width
            ? gdk_pixbuf_scale_simple(loaded, loading->width, loading->height, GDK_INTERP_BILINEAR)
            : g_object_ref(loaded);
    if (scaled != loaded)
        gdk_pixbuf_copy_options(loaded, scaled);
    return gdk_pixbuf_apply_embedded_orientation(scaled);
}

static GdkPixbuf *load(GBytes *bytes, guint side, GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_autoptr(GError) cause = NULL;
    Loading loading = {.side = side, .decoded = MW_EMPTY_RECT};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &loading);
    g_signal_connect_swapped(loader, "area-updated", G_CALLBACK(note_area), &loading);
    const gboolean written =
        g_bytes_get_size(bytes) > 0 && gdk_pixbuf_loader_write_bytes(loader, bytes, &cause);
    const gboolean closed = gdk_pixbuf_loader_close(loader, cause ? NULL : &cause);
    if (loading.too_large)
        g_set_error_literal(error, MW_ERROR, MW_ERROR_LIMIT,
                            _("The image is past the limit of 100 million pixels"));
    else if (!written || !closed || !gdk_pixbuf_loader_get_pixbuf(loader))
        g_set_error(error, MW_ERROR, MW_ERROR_UNREADABLE, _("The image cannot be read: %s"),
                    cause ? cause->message : _("it is empty"));
    else if (!is_whole(loader, &loading, bytes))
        g_set_error(error, MW_ERROR, MW_ERROR_UNREADABLE, _("The image cannot be read: %s"),
                    _("it is cut short"));
    else
        return scale_and_turn(gdk_pixbuf_loader_get_pixbuf(loader), &loading);
    return NULL;
}

static cairo_surface_t *decode(GBytes *bytes, guint side, GError **error)
{
    g_autoptr(GdkPixbuf) loaded = load(bytes, side, error);
    if (!loaded)
        return NULL;
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_add_alpha(loaded, FALSE, 0, 0, 0);
    const int width = gdk_pixbuf_get_width(pixbuf);
    const int height = gdk_pixbuf_get_height(pixbuf);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    guint32 *to = (void *)cairo_image_surface_get_data(surface);
    for (gsize y = 0; to && y < (gsize)height; y++) {
        const guint8 *from =
            gdk_pixbuf_read_pixels(pixbuf) + y * (gsize)gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++, from += 4) {
            const guint32 alpha = from[3];
            *to++ = alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 |
                    from[2] * alpha / 255;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_status_t append(void *array, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(array, data, length);
    return CAIRO_STATUS_SUCCESS;
}

char *mw_image_encode(cairo_surface_t *surface)
{
    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_surface_write_to_png_stream(surface, append, png);
    return g_base64_encode(png->data, png->len);
}

gboolean mw_image_is_recognised(GBytes *bytes)
{
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    g_autofree char *type = g_content_type_guess(NULL, data, MIN(size, 4096), NULL);
    /* X bitmaps are C source, and so like an array of tiles. */
    return g_str_has_prefix(type, "image/") && !g_str_equal(type, "image/x-xbitmap");
}

cairo_surface_t *mw_image_read_whole(GBytes *bytes, GError **error)
{
    g_autoptr(cairo_surface_t) surface = decode(bytes, 0, error);
    if (!surface || cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS)
        return g_steal_pointer(&surface);
    g_set_error(error, MW_ERROR, MW_ERROR_LIMIT, _("The image cannot be read: %s"),
                cairo_status_to_string(cairo_surface_status(surface)));
    return NULL;
}

char *mw_image_import(const char *path, guint side, GError **error)
{
    g_autoptr(GBytes) bytes = mw_input_read(path, error);
    if (!bytes)
        return NULL;
    g_autoptr(cairo_surface_t) surface = decode(bytes, side ? side : USUAL_SIDE, error);
    if (surface)
        return mw_image_encode(surface);
    mw_prefix_path(error, path);
    return NULL;
}

cairo_surface_t *mw_image_decode(const char *stored, GError **error)
{
    if (!g_str_has_prefix(stored, "iVBORw0KGg")) {
        g_set_error_literal(error, MW_ERROR, MW_ERROR_UNREADABLE,
                            _("The stored image is not a PNG"));
        return NULL;
    }
    gsize length = 0;
    guchar *png = g_base64_decode(stored, &length);
    g_autoptr(GBytes) bytes = g_bytes_new_take(png, length);
    cairo_surface_t *surface = decode(bytes, MW_LARGEST_IMAGE_SIDE, error);
    if (surface)
        mw_image_take_name(surface, g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes));
    return surface;
}

char *mw_image_turn(const char *stored, gboolean transposed, MwPoint signs)
{
    g_autoptr(cairo_surface_t) image = mw_image_decode(stored, NULL);
    if (!image)
        return NULL;
    const int own[] = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    g_autoptr(cairo_surface_t) turned =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, own[transposed], own[!transposed]);
    g_autoptr(cairo_t) cr = cairo_create(turned);
    cairo_translate(cr, signs.x < 0 ? own[transposed] : 0, signs.y < 0 ? own[!transposed] : 0);
    cairo_scale(cr, signs.x, signs.y);
    cairo_transform(cr, &(cairo_matrix_t){!transposed, transposed, transposed, !transposed, 0, 0});
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    return mw_image_encode(turned);
}

void mw_image_take_name(cairo_surface_t *surface, char *name)
{
    if (cairo_surface_set_user_data(surface, &name_key, name, g_free) != CAIRO_STATUS_SUCCESS)
        g_free(name);
}

const char *mw_image_name(cairo_surface_t *surface)
{
    return cairo_surface_get_user_data(surface, &name_key);
}

gboolean mw_image_check(const char *stored, GError **error)
{
    g_autoptr(cairo_surface_t) surface = mw_image_decode(stored, error);
    return surface != NULL;
}
