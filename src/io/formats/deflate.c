#include "deflate.h"

#include "errors.h"

#include <isa-l/igzip_lib.h>
#include <string.h>
#include <zlib.h>

/* At the first byte of a stream without a history, ISA-L 2.30 hashes an address, so that its output
 * varies from run to run. That byte is therefore stored in a block of its own, as the history. */
static gsize compress_into(guint8 *to, gsize capacity, const guint8 *plain, gsize length)
{
    const guint8 stored[] = {0, 1, 0, 0xfe, 0xff, plain[0]};
    g_autofree guint8 *scratch = g_malloc(ISAL_DEF_LVL1_DEFAULT);
    g_autofree struct isal_zstream *stream = g_new(struct isal_zstream, 1);
    memcpy(to, stored, sizeof stored);
    isal_deflate_init(stream);
    stream->level = 1;
    stream->level_buf = scratch;
    stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    stream->flush = SYNC_FLUSH;
    stream->next_in = (guint8 *)(guintptr)plain + 1;
    stream->avail_in = (guint32)length - 1;
    stream->next_out = to + sizeof stored;
    stream->avail_out = (guint32)(capacity - sizeof stored);
    isal_deflate_set_dict(stream, to + sizeof stored - 1, 1);
    const int status = isal_deflate(stream);
    g_assert(status == COMP_OK && stream->avail_out > 0);
    return sizeof stored + stream->total_out;
}

MwDeflated *mw_deflate(const guint8 *plain, gsize length, GError **error)
{
    const gsize capacity = length + length / 4 + ISAL_DEF_MAX_HDR_SIZE;
    MwDeflated *piece = mw_allocate(1, sizeof(MwDeflated) + capacity, error);
    if (!piece)
        return NULL;
    piece->length = length ? compress_into(piece->bytes, capacity, plain, length) : 0;
    piece->plain_length = length;
    piece->checksum = isal_adler32(MW_ZLIB_NO_CHECKSUM, plain, length);
    return g_realloc(piece, sizeof(MwDeflated) + piece->length);
}

guint32 mw_zlib_add_checksum(guint32 checksum, const MwDeflated *piece)
{
    return (guint32)adler32_combine(checksum, piece->checksum, (z_off_t)piece->plain_length);
}

/* The stream ends with an empty final block and the Adler-32 checksum. */
MwZlibEnd mw_zlib_end(guint32 checksum)
{
    return (MwZlibEnd){{3, 0, (guint8)(checksum >> 24), (guint8)(checksum >> 16),
                        (guint8)(checksum >> 8), (guint8)checksum}};
}
