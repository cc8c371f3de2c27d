#include "deflate.h"

#include "errors.h"

#include <isa-l/igzip_lib.h>
#include <zlib.h>

MwDeflated *mw_deflate(const guint8 *plain, gsize length, GError **error)
{
    const gsize room = compressBound(length) + ISAL_DEF_MAX_HDR_SIZE;
    g_autofree guint8 *scratch = g_malloc(ISAL_DEF_LVL1_DEFAULT);
    g_autofree struct isal_zstream *stream = g_new(struct isal_zstream, 1);
    g_autofree MwDeflated *piece = mw_allocate(1, sizeof(MwDeflated) + room, error);
    if (!piece)
        return NULL;
    isal_deflate_stateless_init(stream);
    stream->level = 1;
    stream->level_buf = scratch;
    stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    stream->flush = FULL_FLUSH;
    stream->next_in = (guint8 *)(guintptr)plain;
    stream->avail_in = (guint32)length;
    stream->next_out = piece->bytes;
    stream->avail_out = (guint32)room;
    if (isal_deflate_stateless(stream) != COMP_OK)
        g_return_val_if_reached(NULL);
    piece->length = stream->total_out;
    piece->plain_length = length;
    piece->checksum = isal_adler32(MW_ZLIB_NO_CHECKSUM, plain, length);
    return g_realloc(g_steal_pointer(&piece), sizeof(MwDeflated) + stream->total_out);
}

guint32 mw_zlib_add_checksum(guint32 checksum, const MwDeflated *piece)
{
    return (guint32)adler32_combine(checksum, piece->checksum, (z_off_t)piece->plain_length);
}

/* It starts with an empty last block. */
MwZlibEnd mw_zlib_end(guint32 checksum)
{
    return (MwZlibEnd){{3, 0, (guint8)(checksum >> 24), (guint8)(checksum >> 16),
                        (guint8)(checksum >> 8), (guint8)checksum}};
}
