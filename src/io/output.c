#include "output.h"

#include "input-file.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

static MwOutput *output_new(const MwProgress *progress)
{
    MwOutput *output = g_new0(MwOutput, 1);
    output->next = output->buffer = g_malloc(MW_OUTPUT_BUFFER);
    output->end = output->buffer + MW_OUTPUT_BUFFER;
    output->descriptor = -1;
    output->progress = progress;
    return output;
}

void mw_output_fail(MwOutput *output, GError *error)
{
    if (output->error)
        g_error_free(error);
    else
        output->error = error;
}

static void fail_with_errno(MwOutput *output)
{
    const int number = errno;
    GError *error = g_error_new(G_IO_ERROR, (int)g_io_error_from_errno(number),
                                _("Cannot write the file: %s"), g_strerror(number));
    mw_prefix_path(&error, g_str_equal(output->path, "-") ? _("standard output") : output->path);
    mw_output_fail(output, error);
}

static gboolean is_standard_output(const struct stat *file)
{
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

static int open_descriptor(MwOutput *output)
{
    struct stat old;
    if (g_str_equal(output->path, "-"))
        return dup(STDOUT_FILENO);
    if (stat(output->path, &old) != 0)
        return errno == ENOENT ? mw_replacement_open(&output->replacement, output->path, NULL) : -1;
    if (is_standard_output(&old))
        return dup(STDOUT_FILENO);
    output->durable = TRUE;
    return S_ISREG(old.st_mode) ? mw_replacement_open(&output->replacement, output->path, &old)
                                : open(output->path, O_WRONLY | O_CLOEXEC);
}

MwOutput *mw_output_open(const char *path, const MwProgress *progress, GError **error)
{
    g_autoptr(MwOutput) output = output_new(progress);
    output->path = g_strdup(path);
    output->descriptor = open_descriptor(output);
    if (output->descriptor >= 0)
        return g_steal_pointer(&output);
    fail_with_errno(output);
    g_propagate_error(error, g_steal_pointer(&output->error));
    return NULL;
}

MwOutput *mw_output_new_memory(const MwProgress *progress)
{
    MwOutput *output = output_new(progress);
    output->memory = g_memory_output_stream_new(NULL, 0, g_try_realloc, g_free);
    return output;
}

void mw_output_free(MwOutput *output)
{
    if (output->descriptor >= 0)
        close(output->descriptor);
    mw_replacement_clear(&output->replacement);
    g_clear_object(&output->memory);
    g_clear_error(&output->error);
    g_free(output->buffer);
    g_free(output->path);

    g_free(output);
}

gboolean mw_output_report(MwOutput *output, guint64 done, guint64 total)
{
    return !output->error && mw_progress_report(output->progress, done, total, &output->error);
}

static void keep_in_memory(MwOutput *output, gsize length)
{
    const gsize kept = g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(output->memory));
    if (kept + length > MW_MAX_INPUT_BYTES)
        g_set_error_literal(&output->error, MW_ERROR, MW_ERROR_LIMIT,
                            _("The result is past the limit of 1 GiB; write it to a file"));
    else if (!g_output_stream_write_all(output->memory, output->buffer, length, NULL, NULL, NULL))
        g_set_error_literal(&output->error, MW_ERROR, MW_ERROR_LIMIT,
                            _("Not enough memory for the result; write it to a file"));
}

void mw_output_flush(MwOutput *output)
{
    const char *data = output->buffer;
    const char *end = output->next;
    output->next = output->buffer;
    if (output->memory && mw_output_report(output, 0, 0))
        keep_in_memory(output, (gsize)(end - data));
    while (!output->memory && data < end && mw_output_report(output, 0, 0)) {
        const gssize written = write(output->descriptor, data, (gsize)(end - data));
        if (written >= 0)
            data += written;
        else if (errno != EINTR)
            fail_with_errno(output);
    }
}

void mw_output_write(MwOutput *output, gconstpointer data, gsize length)
{
    for (const char *from = data; length > 0;) {
        char *to = mw_output_reserve(output, 1);
        const gsize part = MIN(length, (gsize)(output->end - to));
        memcpy(to, from, part);
        output->next += part;
        from += part;
        length -= part;
    }
}

void mw_output_printf(MwOutput *output, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    mw_output_puts(output, text);
}

void mw_output_number(MwOutput *output, double value)
{
    output->next = mw_format_fixed(mw_output_reserve(output, MW_LONGEST_NUMBER),
                                   llround(value * 1e4), 4, FALSE);
}

static gboolean check(const MwOutput *output, GError **error)
{
    if (output->error)
        g_propagate_error(error, g_error_copy(output->error));
    return !output->error;
}

gboolean mw_output_finish(MwOutput *output, GError **error)
{
    if (!output->buffer)
        return check(output, error);
    mw_output_flush(output);
    if (!output->error && output->replacement.target && output->durable &&
        fsync(output->descriptor) != 0)
        fail_with_errno(output);
    if (output->replacement.target)
        mw_output_report(output, 0, 0);
    g_clear_pointer(&output->buffer, g_free);
    output->next = output->end = NULL;
    output->progress = NULL;
    return check(output, error);
}

gboolean mw_output_close(MwOutput *output, GError **error)
{
    if (!mw_output_finish(output, NULL) || output->descriptor < 0)
        return check(output, error);
    if (output->replacement.target &&
        !mw_replacement_link(&output->replacement, output->descriptor))
        fail_with_errno(output);
    if (close(output->descriptor) != 0)
        fail_with_errno(output);
    output->descriptor = -1;
    return check(output, error);
}

gboolean mw_output_commit(MwOutput *output, GError **error)
{
    if (mw_output_close(output, NULL) && output->replacement.target &&
        !mw_replacement_commit(&output->replacement))
        fail_with_errno(output);
    return check(output, error);
}

GBytes *mw_output_take_bytes(MwOutput *output, GError **error)
{
    g_return_val_if_fail(output->memory != NULL, NULL);
    if (!mw_output_commit(output, error) || !g_output_stream_close(output->memory, NULL, error))
        return NULL;
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(output->memory));
}
