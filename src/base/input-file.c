#include "input-file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

void mw_prefix_path(GError **error, const char *path)
{
    g_autofree char *name =
        g_str_equal(path, "-") ? g_strdup(_("standard input")) : g_utf8_make_valid(path, -1);
    g_prefix_error(error, "%s: ", name);
}

static GBytes *fail_with_errno(int number, GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(number), g_strerror(number));
    return NULL;
}

static GBytes *read_all(int descriptor, GError **error)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return fail_with_errno(errno, error);
    g_autofree guint8 *data = NULL;
    gsize length = 0;
    gsize capacity = 0;
    while (MAX(length, (gsize)status.st_size) <= MW_MAX_INPUT_BYTES) {
        if (length == capacity) {
            capacity =
                MIN(MAX(2 * capacity + 4096, (gsize)status.st_size + 1), MW_MAX_INPUT_BYTES + 1);
            guint8 *grown = g_try_realloc(data, capacity);
            if (!grown)
                return fail_with_errno(ENOMEM, error);
            data = grown;
        }
        const gssize count = read(descriptor, data + length, capacity - length);
        if (count == 0)
            return g_bytes_new_take(g_steal_pointer(&data), length);
        if (count < 0)
            return fail_with_errno(errno, error);
        length += (gsize)count;
    }
    g_set_error_literal(error, MW_ERROR, MW_ERROR_LIMIT, _("The file is past the limit of 1 GiB"));
    return NULL;
}

GBytes *mw_input_read(const char *path, GError **error)
{
    const int descriptor =
        g_str_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    GBytes *bytes = descriptor < 0 ? fail_with_errno(errno, error) : read_all(descriptor, error);
    if (descriptor >= 0)
        close(descriptor);
    if (!bytes)
        mw_prefix_path(error, path);
    return bytes;
}
