/* A zlib stream that is made of pieces, so that each can be compressed on a thread of its own. */
#pragma once

#include <glib.h>

typedef struct {
    gsize length, plain_length;
    guint32 checksum;
    guint8 bytes[];
} MwDeflated;

/* Free the result with g_free(). */
MwDeflated *mw_deflate(const guint8 *plain, gsize length, GError **error);

/* These are the bytes before the first piece, and the checksum of no pieces. */
#define MW_ZLIB_START "\x78\x01"
#define MW_ZLIB_NO_CHECKSUM 1U

guint32 mw_zlib_add_checksum(guint32 checksum, const MwDeflated *piece);

typedef struct {
    guint8 bytes[6];
} MwZlibEnd;

MwZlibEnd mw_zlib_end(guint32 checksum);
