/* Finds the parts of a text that are the rows of its maze. An MwLine points into the text, and owns
 * nothing. */
#pragma once

#include "progress.h"

#define mw_refuse(error, ...) mw_fail(error, MW_ERROR_UNREADABLE, __VA_ARGS__)

typedef struct {
    const char *start, *end; /* valid UTF-8 */
    guint number;            /* in the file, from 1 */
    guint margin;            /* the width of a row label that was taken off */
    gboolean after_gap;      /* an empty line comes before it */
    gboolean after_break;    /* other text separates it from the previous one */
} MwLine;

typedef struct {
    MwLine *line;
    guint count;
    MwLine *store;
    guint stated[2];            /* the numbers on a line that gives the size, or 0 */
    guint stated_line;          /* 0 without such a line */
    const MwProgress *progress; /* polled for cancellation by every loop over the rows */
} MwLines;

/* Allocates space for as many lines as the text could have, up to the limit. */
gboolean mw_lines_init(MwLines *lines, MwLine text, GError **error);
void mw_lines_clear(MwLines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwLines, mw_lines_clear)

gboolean mw_lines_add(MwLines *lines, MwLine line, GError **error);
/* Replaces `lines` by the non-empty lines of the text, split at `line_end`. If that is 0, the
 * text's own line ending is used. */
gboolean mw_lines_split(MwLines *lines, MwLine text, char line_end, GError **error);

/* Finds the rows, be they lines or stand in brackets or quotes as in a program. Sets `others` if
 * further lists of numbers were passed over. */
gboolean mw_lines_find_rows(MwLines *lines, MwLine text, gboolean *others, GError **error);
void mw_lines_drop_captions(MwLines *lines);

/* Iterates over a few evenly spread lines, which are enough to tell the kind of text. Pass NULL to
 * get the first; it returns NULL after the last. */
const MwLine *mw_lines_next_sample(const MwLines *lines, const MwLine *previous);

static inline gsize mw_line_length(MwLine line)
{
    return (gsize)(line.end - line.start);
}

/* Returns the start of a line, to keep tests on huge lines quick. It may end within a character. */
static inline MwLine mw_line_head(MwLine line)
{
    line.end = line.start + MIN(mw_line_length(line), 1024);
    return line;
}

/* g_utf8_next_char() casts the const away. */
static inline const char *mw_next_char(const char *at)
{
    return at + g_utf8_skip[(guchar)*at];
}

static inline gboolean mw_byte_is_among(char byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

static inline gsize mw_byte_order_mark_length(const char *data, gsize size)
{
    return size >= 3 && memcmp(data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

MwLine mw_line_strip(MwLine line);
/* Returns the first occurrence of `text` in the line, or NULL. */
const char *mw_line_find(MwLine line, const char *text);
/* Matches a regular expression against mw_line_head(), and returns the end of the match or NULL.
 * Unless `numbers` is NULL, it gets the first two groups as numbers. */
const char *mw_line_match(MwLine line, const char *pattern, guint numbers[2]);
/* Whether mw_line_head() has a word of prose, as against tiles. A Markdown code fence counts
 * too. */
gboolean mw_line_has_word(MwLine line);
/* The part from `start` on, with its line number. */
MwLine mw_line_from(MwLine text, const char *start);

gboolean mw_refuse_several(guint line, GError **error);
