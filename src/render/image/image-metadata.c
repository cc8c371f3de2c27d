#include "image-metadata.h"

#include <string.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1A\n"
/* A chunk has its length and its type before its data, and a checksum after them. */
#define CHUNK_HEAD 8U
#define CHUNK_FRAME 12U
#define EXIF_ORIENTATION 0x112U
#define EXIF_ENTRY 12U

enum {
    JPEG_FIRST_RESTART = 0xD0,
    JPEG_START = 0xD8,
    JPEG_END = 0xD9,
    JPEG_JFIF = 0xE0,
    JPEG_PROFILE = 0xE2,
    JPEG_ADOBE = 0xEE,
};

typedef struct {
    const guint8 *data;
    gsize size;
} Span;

static Span span_of(GBytes *bytes)
{
    return (Span){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
}

static gboolean holds(Span span, gsize at, const char *text)
{
    return at + strlen(text) <= span.size && memcmp(span.data + at, text, strlen(text)) == 0;
}

/* Reads an unsigned integer of `length` bytes. Returns 0 if it lies past the end. */
static gsize number_at(Span span, gsize at, guint length, gboolean little_endian)
{
    gsize number = 0;
    for (guint i = 0; i < length && at + length <= span.size; i++)
        number = number << 8 | span.data[at + (little_endian ? length - 1 - i : i)];
    return number;
}

/* Reads the chunk at `*at`, including its length, type and checksum, and moves past it. */
static gboolean next_chunk(Span png, gsize *at, Span *chunk)
{
    const gsize size = number_at(png, *at, 4, FALSE) + CHUNK_FRAME;
    if (size > png.size - *at)
        return FALSE;
    *chunk = (Span){png.data + *at, size};
    *at += size;
    return TRUE;
}

static void strip_png(Span png, GByteArray *kept)
{
    static const char *const wanted[] = {"IHDR", "PLTE", "tRNS", "iCCP", "IDAT", "IEND"};
    gsize at = strlen(PNG_SIGNATURE);
    g_byte_array_append(kept, png.data, (guint)at);
    for (Span chunk = {0}; !holds(chunk, 4, "IEND") && next_chunk(png, &at, &chunk);) {
        for (guint i = 0; i < G_N_ELEMENTS(wanted); i++) {
            if (holds(chunk, 4, wanted[i]))
                g_byte_array_append(kept, chunk.data, (guint)chunk.size);
        }
    }
}

/* Finds the next segment marker. In compressed data, 0xFF followed by 0 or a restart code is
 * none. */
static gsize find_marker(Span jpeg, gsize at)
{
    for (; at + 1 < jpeg.size; at++) {
        const guint8 next = jpeg.data[at + 1];
        if (jpeg.data[at] == 0xFF && next != 0 && next != 0xFF &&
            (next < JPEG_FIRST_RESTART || next > JPEG_START))
            return at;
    }
    return jpeg.size;
}

/* JFIF's and Adobe's segments say how the colours are coded. */
static gboolean is_wanted(Span segment)
{
    const guint8 marker = segment.data[1];
    return marker < JPEG_JFIF || marker == JPEG_ADOBE ||
           (marker == JPEG_JFIF && holds(segment, 4, "JFIF")) ||
           (marker == JPEG_PROFILE && holds(segment, 4, "ICC_PROFILE"));
}

/* Stops at the end marker, as phones append further images and videos after it. */
static void strip_jpeg(Span jpeg, GByteArray *kept)
{
    for (gsize at = 0; at < jpeg.size;) {
        const gsize marker = find_marker(jpeg, at);
        g_byte_array_append(kept, jpeg.data + at, (guint)(marker - at));
        if (marker == jpeg.size || jpeg.data[marker + 1] == JPEG_END)
            break;
        const Span segment = {jpeg.data + marker,
                              MIN(2 + number_at(jpeg, marker + 2, 2, FALSE), jpeg.size - marker)};
        if (is_wanted(segment))
            g_byte_array_append(kept, segment.data, (guint)segment.size);
        at = marker + segment.size;
    }
    g_byte_array_append(kept, (const guint8[]){0xFF, JPEG_END}, 2);
}

GBytes *mw_image_strip_metadata(GBytes *file)
{
    const Span span = span_of(file);
    const gboolean is_png = holds(span, 0, PNG_SIGNATURE);
    if (!is_png && !holds(span, 0, "\xFF\xD8\xFF"))
        return NULL;
    GByteArray *kept = g_byte_array_sized_new((guint)span.size);
    (is_png ? strip_png : strip_jpeg)(span, kept);
    return g_byte_array_free_to_bytes(kept);
}

static guint exif_orientation(Span exif)
{
    const gboolean little_endian = holds(exif, 0, "II");
    const gsize directory = number_at(exif, 4, 4, little_endian);
    const gsize entries = number_at(exif, directory, 2, little_endian);
    for (gsize i = 0; i < entries; i++) {
        const gsize entry = directory + 2 + i * EXIF_ENTRY;
        const gsize value = number_at(exif, entry + 8, 2, little_endian);
        if (number_at(exif, entry, 2, little_endian) == EXIF_ORIENTATION && value <= 8)
            return (guint)value;
    }
    return 0;
}

guint mw_png_orientation(GBytes *file)
{
    const Span png = span_of(file);
    gsize at = strlen(PNG_SIGNATURE);
    for (Span chunk; holds(png, 0, PNG_SIGNATURE) && next_chunk(png, &at, &chunk);) {
        if (holds(chunk, 4, "eXIf"))
            return exif_orientation((Span){chunk.data + CHUNK_HEAD, chunk.size - CHUNK_FRAME});
    }
    return 0;
}
