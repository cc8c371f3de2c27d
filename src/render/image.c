#include "image.h"

#include "input-file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#define STORED_SIDE 1024
#define MOST_PIXELS 100e6

static const cairo_user_data_key_t name_key;

/* Asking for no pixels at all makes the loader stop before it takes memory for them. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, gpointer too_large)
{
    const double scale = (double)STORED_SIDE / MAX(MAX(width, height), 1);
    GdkPixbufFormat *format = gdk_pixbuf_loader_get_format(loader);
    if ((double)width * height > MOST_PIXELS) {
        *(gboolean *)too_large = TRUE;
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (scale < 1 || (format && gdk_pixbuf_format_is_scalable(format))) {
        gdk_pixbuf_loader_set_size(loader, (int)ceil(width * scale - 1e-6),
                                   (int)ceil(height * scale - 1e-6));
    }
}

static GdkPixbuf *load(GBytes *bytes, GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_autoptr(GError) cause = NULL;
    gboolean too_large = FALSE;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &too_large);
    const gboolean written =
        g_bytes_get_size(bytes) > 0 && gdk_pixbuf_loader_write_bytes(loader, bytes, &cause);
    const gboolean closed = gdk_pixbuf_loader_close(loader, cause ? NULL : &cause);
    if (too_large)
        g_set_error_literal(error, MW_ERROR, MW_ERROR_LIMIT,
                            _("The image is past the limit of 100 million pixels"));
    else if (!written || !closed || !gdk_pixbuf_loader_get_pixbuf(loader))
        g_set_error(error, MW_ERROR, MW_ERROR_UNREADABLE, _("The image cannot be read: %s"),
                    cause ? cause->message : _("it is empty"));
    else
        return gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
    return NULL;
}

static cairo_surface_t *decode(GBytes *bytes, GError **error)
{
    g_autoptr(GdkPixbuf) loaded = load(bytes, error);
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

char *mw_image_import(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = mw_input_read(path, error);
    if (!bytes)
        return NULL;
    g_autoptr(cairo_surface_t) surface = decode(bytes, error);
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
    cairo_surface_t *surface = decode(bytes, error);
    if (surface)
        mw_image_take_name(surface, g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes));
    return surface;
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
