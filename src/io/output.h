/* The one way to write a file. Until it is committed, an old file of that name stays whole.
 *
 * Errors are sticky: after the first, writing does nothing, and checking or committing reports it.
 */
#pragma once

#include "progress.h"
#include "replacement.h"

#include <string.h>

#define MW_OUTPUT_BUFFER ((gsize)1 << 16)

typedef struct {
    char *next, *end; /* the free part of the buffer */
    char *buffer;
    int descriptor; /* -1 when writing to memory */
    GOutputStream *memory;
    char *path;
    MwReplacement replacement; /* empty unless it writes a regular file */
    gboolean durable;          /* sync the new file to disk before it replaces the old one */
    const MwProgress *progress;
    GError *error;
} MwOutput;

/* "-" is standard output. `progress` may be NULL. */
MwOutput *mw_output_open(const char *path, const MwProgress *progress, GError **error);
MwOutput *mw_output_new_memory(const MwProgress *progress);
/* Without a commit, this discards what was written. */
void mw_output_free(MwOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwOutput, mw_output_free)

gboolean mw_output_commit(MwOutput *output, GError **error);
/* The first two steps of a commit, which leave the old file in place. Finishing writes out the
 * buffer, after which the output cannot be cancelled. Closing gives the new file a hidden temporary
 * name. */
gboolean mw_output_finish(MwOutput *output, GError **error);
gboolean mw_output_close(MwOutput *output, GError **error);
/* Commits an output from mw_output_new_memory(), and returns what was written. */
GBytes *mw_output_take_bytes(MwOutput *output, GError **error);

/* FALSE once writing has failed or been cancelled, so that long loops can stop. */
gboolean mw_output_report(MwOutput *output, guint64 done, guint64 total);
/* Records the error and takes ownership of it. Only the first error is kept. */
void mw_output_fail(MwOutput *output, GError *error);

void mw_output_flush(MwOutput *output);
void mw_output_write(MwOutput *output, gconstpointer data, gsize length);
/* Do not use this for floating-point numbers, whose format depends on the locale. */
void mw_output_printf(MwOutput *output, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline void mw_output_puts(MwOutput *output, const char *text)
{
    mw_output_write(output, text, strlen(text));
}

/* Returns space for `length` bytes, at most MW_OUTPUT_BUFFER. The caller must then advance `next`
 * past what it has written. */
static inline char *mw_output_reserve(MwOutput *output, gsize length)
{
    if (G_UNLIKELY((gsize)(output->end - output->next) < length))
        mw_output_flush(output);
    return output->next;
}

#define MW_LONGEST_NUMBER 24

/* Writes value / 10^decimals without trailing zeros, and returns its end. With `bare`, 0.5 is
 * ".5". */
static inline char *mw_format_fixed(char *to, gint64 value, guint decimals, gboolean bare)
{
    *to = '-';
    to += value < 0;
    guint64 rest = (guint64)(value < 0 ? -value : value);
    for (; decimals > 0 && rest % 10 == 0; decimals--)
        rest /= 10;
    char digits[MW_LONGEST_NUMBER];
    guint count = 0;
    do {
        digits[count++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0 || count < decimals + !bare);
    while (count > 0) {
        *to = '.';
        to += count == decimals;
        *to++ = digits[--count];
    }
    return to;
}

/* To four decimals, whatever the locale. */
void mw_output_number(MwOutput *output, double value);
