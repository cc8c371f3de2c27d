#include "image.h"

#include "image-detail.h"
#include "image-file.h"
#include "image-metadata.h"
#include "input-file.h"
#include "setting.h"

#include <string.h>

/* A JPEG is decoded quickest at a small size. */
#define CHECKED_SIDE 256U

/* The comma-separated fields of a stored image. A small image without a colour profile has only the
 * first. */
enum {
    WORKING_COPY,
    WIDTH,
    HEIGHT,
    ORIENTATION,
    PROFILED,
    ORIGINAL,
    FIELDS,
};

typedef struct {
    MwImageFacts facts;
    char *file; /* in base64 */
} Original;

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
    /* An X bitmap is C source, and would be confused with a maze saved as a C array. */
    return g_str_has_prefix(type, "image/") && !g_str_equal(type, "image/x-xbitmap");
}

static cairo_surface_t *decode_whole(GBytes *bytes, gboolean true_colors, GError **error)
{
    g_autoptr(cairo_surface_t) surface =
        mw_image_file_decode(bytes, (MwDecoding){.true_colors = true_colors}, NULL, error);
    if (!surface || cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS)
        return g_steal_pointer(&surface);
    g_set_error(error, MW_ERROR, MW_ERROR_LIMIT, _("The image cannot be read: %s"),
                cairo_status_to_string(cairo_surface_status(surface)));
    return NULL;
}

cairo_surface_t *mw_image_read_whole(GBytes *bytes, GError **error)
{
    return decode_whole(bytes, FALSE, error);
}

/* A PNG or JPEG is kept as it is, which is quick and compact. Any other format becomes a PNG, so
 * that the design opens where its loader is missing. */
static char *encode_original(GBytes *bytes, MwImageFacts *facts, GError **error)
{
    g_autoptr(GBytes) stripped = mw_image_strip_metadata(bytes);
    if (stripped)
        return g_base64_encode(g_bytes_get_data(stripped, NULL), g_bytes_get_size(stripped));
    g_autoptr(cairo_surface_t) whole = decode_whole(bytes, TRUE, error);
    facts->orientation = 1;
    return whole ? mw_image_encode(whole) : NULL;
}

static char *store(GBytes *bytes, guint side, GError **error)
{
    MwImageFacts facts;
    g_autoptr(cairo_surface_t) surface = mw_image_file_decode(
        bytes, (MwDecoding){.side = side ? side : MW_WORKING_IMAGE_SIDE}, &facts, error);
    if (!surface)
        return NULL;
    g_autofree char *copy = mw_image_encode(surface);
    if (side || (!facts.profiled && MAX(facts.width, facts.height) <= mw_image_side(surface)))
        return g_steal_pointer(&copy);
    g_autofree char *original = encode_original(bytes, &facts, error);
    g_autofree char *numbers = g_strdup_printf("%u,%u,%u,%d", facts.width, facts.height,
                                               facts.orientation, facts.profiled);
    return original ? g_strjoin(",", copy, numbers, original, NULL) : NULL;
}

char *mw_image_import(const char *path, guint side, GError **error)
{
    g_autoptr(GBytes) bytes = mw_input_read(path, error);
    char *stored = bytes ? store(bytes, side, error) : NULL;
    if (bytes && !stored)
        mw_prefix_path(error, path);
    return stored;
}

static GBytes *bytes_from_base64(const char *text)
{
    gsize length = 0;
    guchar *data = g_base64_decode(text, &length);
    return g_bytes_new_take(data, length);
}

static gboolean is_base64_png(const char *text)
{
    return g_str_has_prefix(text, "iVBORw0KGg");
}

static cairo_surface_t *render_original(gconstpointer data, guint side)
{
    const Original *original = data;
    g_autoptr(GBytes) bytes = bytes_from_base64(original->file);
    return mw_image_file_decode(bytes, (MwDecoding){side, original->facts.orientation, TRUE}, NULL,
                                NULL);
}

static void free_original(gpointer original)
{
    g_free(((Original *)original)->file);
    g_free(original);
}

static gboolean parse_number(const char *text, guint least, guint most, guint *number)
{
    guint64 value = 0;
    const gboolean parsed = g_ascii_string_to_unsigned(text, 10, least, most, &value, NULL);
    *number = (guint)value;
    return parsed;
}

/* Steals the last field. */
static gboolean attach_original(cairo_surface_t *surface, char **fields)
{
    MwImageFacts facts = {0};
    guint profiled = 0;
    if (g_strv_length(fields) != FIELDS ||
        !parse_number(fields[WIDTH], 1, G_MAXINT, &facts.width) ||
        !parse_number(fields[HEIGHT], 1, G_MAXINT, &facts.height) ||
        !parse_number(fields[ORIENTATION], 1, 8, &facts.orientation) ||
        !parse_number(fields[PROFILED], 0, 1, &profiled) ||
        !(is_base64_png(fields[ORIGINAL]) || g_str_has_prefix(fields[ORIGINAL], "/9j/")))
        return FALSE;
    mw_image_take_name(
        surface, g_strdup_printf("%s %x", mw_image_name(surface), g_str_hash(fields[ORIGINAL])));
    const Original original = {facts, g_steal_pointer(&fields[ORIGINAL])};
    mw_image_set_detail(
        surface, (MwImageDetail){MAX(facts.width, facts.height), profiled == 1, render_original,
                                 g_memdup2(&original, sizeof original), free_original});
    return TRUE;
}

static cairo_surface_t *decode_stored(const char *stored, gconstpointer data G_GNUC_UNUSED,
                                      GError **error)
{
    if (!is_base64_png(stored)) {
        g_set_error_literal(error, MW_ERROR, MW_ERROR_UNREADABLE,
                            _("The stored image is not a PNG"));
        return NULL;
    }
    g_auto(GStrv) fields = g_strsplit(stored, ",", FIELDS);
    g_autoptr(GBytes) bytes = bytes_from_base64(fields[WORKING_COPY]);
    g_autoptr(cairo_surface_t) surface =
        mw_image_file_decode(bytes, (MwDecoding){.side = MW_DRAWING_SIDE}, NULL, error);
    if (!surface)
        return NULL;
    mw_image_take_name(surface, g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes));
    if (!fields[WIDTH] || attach_original(surface, fields))
        return g_steal_pointer(&surface);
    g_set_error_literal(error, MW_ERROR, MW_ERROR_UNREADABLE, _("The stored image is damaged"));
    return NULL;
}

cairo_surface_t *mw_image_decode(const char *stored, GError **error)
{
    return mw_image_cached(stored, decode_stored, NULL, error);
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

gboolean mw_image_check(const char *stored, GError **error)
{
    g_autoptr(cairo_surface_t) surface = mw_image_decode(stored, error);
    const char *original = strrchr(stored, ',');
    if (!surface || !original)
        return surface != NULL;
    g_autoptr(GBytes) bytes = bytes_from_base64(original + 1);
    g_autoptr(cairo_surface_t) small =
        mw_image_file_decode(bytes, (MwDecoding){.side = CHECKED_SIDE}, NULL, error);
    return small != NULL;
}
