/* Finds the stretches of a text that are the rows of its maze. Nothing is copied. */
#pragma once

#include "progress.h"

#define mw_refuse(error, ...) mw_fail(error, MW_ERROR_UNREADABLE, __VA_ARGS__)

typedef struct {
    const char *start, *end; /* valid UTF-8 */
    guint number;            /* in the file, from 1 */
    guint margin;            /* the width of a row label that was taken off */
    gboolean after_gap;      /* an empty line comes before it */
    gboolean after_break;    /* it does not belong with the one before it */
} MwLine;

typedef struct {
    MwLine *line;
    guint count;
    MwLine *store;
    guint stated[2];            /* the numbers on a line that gives the size, or 0 */
    guint stated_line;          /* 0 without such a line */
    const MwProgress *progress; /* every loop over the rows looks whether it should stop */
} MwLines;

/* Makes room for as many lines as the text can give, up to the limit. */
gboolean mw_lines_init(MwLines *lines, MwLine text, GError **error);
void mw_lines_clear(MwLines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwLines, mw_lines_clear)

gboolean mw_lines_add(MwLines *lines, MwLine line, GError **error);
/* Replaces the lines by those of the text that are not empty. They end at `line_end` or, if that
 * is 0, as the text has it. */
gboolean mw_lines_split(MwLines *lines, MwLine text, char line_end, GError **error);

/* Finds the rows, be they lines or stand in brackets or quotes as in a program. Sets `others` if
 * further lists of numbers were passed over. */
gboolean mw_lines_find_rows(MwLines *lines, MwLine text, gboolean *others, GError **error);
void mw_lines_drop_captions(MwLines *lines);

/* A few lines from all over the text, which are enough to tell its kind. Starts from NULL,
 * and ends with it. */
const MwLine *mw_lines_next_sample(const MwLines *lines, const MwLine *previous);

static inline gsize mw_line_length(MwLine line)
{
    return (gsize)(line.end - line.start);
}

/* The first bytes, for a look that must not take long. It may end within a character. */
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
/* NULL if it is not there. */
const char *mw_line_find(MwLine line, const char *text);
/* Looks at the head of the line. The first two groups of the pattern, if it has them, are numbers
 * that go into `numbers`, which may be NULL. Returns where the match ends, or NULL. */
const char *mw_line_match(MwLine line, const char *pattern, guint numbers[2]);
/* Looks at the head of the line. The fence of a block of code counts as a word. */
gboolean mw_line_has_word(MwLine line);
/* The part from `start` on, with its line number. */
MwLine mw_line_from(MwLine text, const char *start);

gboolean mw_refuse_several(guint line, GError **error);
