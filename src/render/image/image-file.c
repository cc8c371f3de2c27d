#include "image-file.h"

#include "geometry/geometry.h"
#include "image-metadata.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <lcms2.h>
#include <math.h>
#include <string.h>

#define MOST_PIXELS 100e6
/* Exif orientations from this one up swap rows and columns. */
#define FIRST_TRANSPOSED 5U
/* The LittleCMS format of a grey image decoded to RGBA: only the first channel is read. */
#define GRAY_IN_RGBA (COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1))

typedef struct {
    guint side; /* 0 keeps all pixels */
    gboolean too_large;
    int width, height; /* to be scaled to afterwards, or 0 */
    int whole[2];      /* the width and the height with all pixels */
    MwRect decoded;
} Loading;

static gboolean has_format(GdkPixbufLoader *loader, const char *name)
{
    GdkPixbufFormat *format = gdk_pixbuf_loader_get_format(loader);
    g_autofree char *own = format ? gdk_pixbuf_format_get_name(format) : NULL;
    return g_strcmp0(own, name) == 0;
}

/* Requesting a size of 0 makes the loader stop before it allocates. It scales only SVG and JPEG,
 * where that saves work, because a scaling loader no longer reports which rows it has decoded. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, Loading *loading)
{
    GdkPixbufFormat *format = gdk_pixbuf_loader_get_format(loader);
    const gboolean scalable = format && gdk_pixbuf_format_is_scalable(format);
    const int longer = MAX(MAX(width, height), 1);
    const double own_scale = scalable ? (double)MW_DRAWING_SIDE / longer : 1;
    const double scale = loading->side ? (double)loading->side / longer : own_scale;
    const int scaled[] = {(int)ceil(width * scale - 1e-6), (int)ceil(height * scale - 1e-6)};
    loading->whole[0] = (int)ceil(width * own_scale - 1e-6);
    loading->whole[1] = (int)ceil(height * own_scale - 1e-6);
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

/* Looks for the end marker after the first scan, since an embedded thumbnail has its own. */
static gboolean has_jpeg_end(const guint8 *data, gsize size)
{
    gsize at = 2;
    while (at + 4 <= size && !(data[at] == 0xFF && data[at + 1] == 0xDA))
        at += data[at] != 0xFF || data[at + 1] == 0xFF
                  ? 1
                  : 2 + (gsize)(data[at + 2] << 8 | data[at + 3]);
    return at < size && memmem(data + at, size - at, "\xFF\xD9", 2);
}

/* GdkPixbuf silently pads a truncated image. A progressive JPEG or interlaced PNG has all its rows
 * after the first pass, so for those formats the end marker is checked instead. */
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

static GdkPixbuf *load(GBytes *bytes, Loading *loading, GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_autoptr(GError) cause = NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), loading);
    g_signal_connect_swapped(loader, "area-updated", G_CALLBACK(note_area), loading);
    const gboolean written =
        g_bytes_get_size(bytes) > 0 && gdk_pixbuf_loader_write_bytes(loader, bytes, &cause);
    const gboolean closed = gdk_pixbuf_loader_close(loader, cause ? NULL : &cause);
    if (loading->too_large)
        g_set_error_literal(error, MW_ERROR, MW_ERROR_LIMIT,
                            _("The image is past the limit of 100 million pixels"));
    else if (!written || !closed || !gdk_pixbuf_loader_get_pixbuf(loader))
        g_set_error(error, MW_ERROR, MW_ERROR_UNREADABLE, _("The image cannot be read: %s"),
                    cause ? cause->message : _("it is empty"));
    else if (!is_whole(loader, loading, bytes))
        g_set_error(error, MW_ERROR, MW_ERROR_UNREADABLE, _("The image cannot be read: %s"),
                    _("it is cut short"));
    else
        return g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
    return NULL;
}

/* Returns the Exif orientation, first setting it to `otherwise` if GdkPixbuf has found none. */
static guint settle_orientation(GdkPixbuf *loaded, guint otherwise)
{
    if (otherwise)
        gdk_pixbuf_set_option(loaded, "orientation", (const char[]){(char)('0' + otherwise), '\0'});
    const char *text = gdk_pixbuf_get_option(loaded, "orientation");
    guint64 orientation = 1;
    if (text)
        g_ascii_string_to_unsigned(text, 10, 1, 8, &orientation, NULL);
    return (guint)orientation;
}

/* Returns NULL for a damaged or CMYK profile. */
static cmsHTRANSFORM transform_to_srgb(const char *base64)
{
    gsize size = 0;
    g_autofree guchar *data = g_base64_decode(base64, &size);
    cmsHPROFILE own = cmsOpenProfileFromMem(data, (cmsUInt32Number)size);
    if (!own)
        return NULL;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform = cmsCreateTransform(
        own, cmsGetColorSpace(own) == cmsSigGrayData ? GRAY_IN_RGBA : TYPE_RGBA_8, srgb,
        TYPE_RGBA_8, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(srgb);
    cmsCloseProfile(own);
    return transform;
}

static void apply_profile(GdkPixbuf *rgba, const char *profile)
{
    cmsHTRANSFORM transform = transform_to_srgb(profile);
    if (!transform)
        return;
    for (gsize y = 0; y < (gsize)gdk_pixbuf_get_height(rgba); y++) {
        guchar *row = gdk_pixbuf_get_pixels(rgba) + y * (gsize)gdk_pixbuf_get_rowstride(rgba);
        cmsDoTransform(transform, row, row, (cmsUInt32Number)gdk_pixbuf_get_width(rgba));
    }
    cmsDeleteTransform(transform);
}

static cairo_surface_t *to_surface(GdkPixbuf *pixbuf)
{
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

cairo_surface_t *mw_image_file_decode(GBytes *bytes, MwDecoding how, MwImageFacts *facts,
                                      GError **error)
{
    Loading loading = {.side = how.side, .decoded = MW_EMPTY_RECT};
    g_autoptr(GdkPixbuf) loaded = load(bytes, &loading, error);
    if (!loaded)
        return NULL;
    const guint orientation =
        settle_orientation(loaded, how.orientation ? how.orientation : mw_png_orientation(bytes));
    const gboolean transposed = orientation >= FIRST_TRANSPOSED;
    const char *profile = gdk_pixbuf_get_option(loaded, "icc-profile");
    if (facts)
        *facts = (MwImageFacts){(guint)loading.whole[transposed], (guint)loading.whole[!transposed],
                                orientation, profile != NULL};
    g_autoptr(GdkPixbuf) upright = scale_and_turn(loaded, &loading);
    g_autoptr(GdkPixbuf) rgba = gdk_pixbuf_add_alpha(upright, FALSE, 0, 0, 0);
    if (profile && how.true_colors)
        apply_profile(rgba, profile);
    return to_surface(rgba);
}
