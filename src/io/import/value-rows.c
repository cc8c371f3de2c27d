/* Rows of values with something between them: matrices, CSV and the rows of arrays. */
#include "readers.h"

static gboolean is_spelled(MwLine value, const char *word)
{
    return mw_line_length(value) == strlen(word) &&
           g_ascii_strncasecmp(value.start, word, strlen(word)) == 0;
}

/* Digits that run together, such as "001", are a row and no number. */
static gunichar number_glyph(MwLine value)
{
    char text[32] = "";
    if (mw_line_length(value) >= sizeof text || !g_ascii_isdigit(*value.start) ||
        !mw_byte_is_among(value.start[1], ".eE"))
        return 0;
    memcpy(text, value.start, mw_line_length(value));
    char *end = NULL;
    const double number = g_ascii_strtod(text, &end);
    return !*end && number <= 9 && number == floor(number) ? '0' + (gunichar)number : 0;
}

gunichar mw_value_glyph(MwLine value)
{
    value = mw_line_strip(value);
    if (value.start == value.end)
        return ' ';
    const char *second = mw_next_char(value.start);
    if (second == value.end ||
        (mw_next_char(second) == value.end && g_unichar_iszerowidth(g_utf8_get_char(second))))
        return g_utf8_get_char(value.start);
    if (is_spelled(value, "true") || is_spelled(value, "false"))
        return is_spelled(value, "true") ? '1' : '0';
    return number_glyph(value);
}

static inline gboolean separates(char byte, char separator)
{
    return separator == ' ' ? g_ascii_isspace(byte) : byte == separator;
}

/* Takes the next value off the line, with the separator after it and without its quotes. */
static MwLine take_value(MwLine *rest, char separator)
{
    const char *at = rest->start;
    while (at < rest->end && g_ascii_isspace(*at) && (separator == ' ' || *at != separator))
        at++;
    MwLine value = {.start = at};
    const gboolean quoted = at < rest->end && (*at == '"' || *at == '\'');
    const char *closing = quoted ? memchr(at + 1, *at, (gsize)(rest->end - at - 1)) : NULL;
    for (at = closing ? closing : at; at < rest->end && !separates(*at, separator);)
        at++;
    value.end = at;
    rest->start = at + (at < rest->end);
    return closing && mw_line_strip(value).end == closing + 1
               ? (MwLine){.start = value.start + 1, .end = closing}
               : value;
}

static gboolean is_run_of_digits(MwLine value)
{
    return mw_line_find(value, "000") == value.start || mw_line_find(value, "111") == value.start;
}

/* Lone glyphs with spaces between are left to be read by their columns, as floor may be a space. */
static gboolean are_spaced_values(const MwLines *lines)
{
    gsize values = 0;
    gsize telling = 0;
    for (const MwLine *sample = NULL; (sample = mw_lines_next_sample(lines, sample));) {
        for (MwLine rest = mw_line_strip(*sample); rest.start < rest.end; values++) {
            const char *start = rest.start;
            const gunichar glyph = mw_value_glyph(take_value(&rest, ' '));
            if (!glyph && is_run_of_digits((MwLine){start, rest.start}))
                return FALSE;
            telling += glyph && (g_unichar_isdigit(glyph) || mw_byte_is_among(*start, "\"'"));
        }
    }
    return 4 * telling >= 3 * values;
}

char mw_values_separator(const MwLines *lines)
{
    char best = 0;
    gsize most = 0;
    for (const char *separator = ";,\t|"; *separator; separator++) {
        gsize count = 0;
        guint samples = 0;
        guint having = 0;
        for (const MwLine *sample = NULL; (sample = mw_lines_next_sample(lines, sample));) {
            const MwLine line = mw_line_strip(*sample);
            const gsize before = count;
            for (const char *at = line.start; at < line.end; at++)
                count += *at == *separator;
            having += count > before;
            samples++;
        }
        if (2 * having >= samples && count > most) {
            best = *separator;
            most = count;
        }
    }
    if (!best && are_spaced_values(lines))
        return ' ';
    return best;
}

static gboolean refuse_value(MwLine value, guint line, GError **error)
{
    value = mw_line_strip(value);
    g_autofree char *start = g_utf8_make_valid(value.start, (gssize)MIN(mw_line_length(value), 24));
    return mw_refuse(error, _("Line %u has the value “%s”, which is no tile"), line,
                     g_strdelimit(start, "\r\n\t", ' '));
}

static gboolean read_row(MwBoard *board, guint row, MwLine rest, char separator, guint *used,
                         GError **error)
{
    guint8 *const first = mw_board_row(board, row);
    guint8 *to = first;
    while (rest.start < rest.end) {
        /* Nearly every value is a digit, with the separator right behind it. */
        if (g_ascii_isdigit(*rest.start) && rest.start + 1 < rest.end &&
            rest.start[1] == separator) {
            *to++ = mw_board_index(board, (gunichar)*rest.start);
            rest.start += 2;
            continue;
        }
        const MwLine value = take_value(&rest, separator);
        const gunichar glyph = mw_value_glyph(value);
        if (!glyph)
            return refuse_value(value, rest.number, error);
        *to++ = mw_board_index(board, glyph);
    }
    *used = MAX(*used, (guint)(to - first));
    return TRUE;
}

gboolean mw_board_read_values(MwBoard *board, const MwLines *lines, char separator, GError **error)
{
    guint used = 0;
    if (!mw_board_init_for(board, lines, error))
        return FALSE;
    for (guint row = 0; row < lines->count; row++) {
        if (!mw_progress_report(lines->progress, row, lines->count, error) ||
            !read_row(board, row, lines->line[row], separator, &used, error))
            return FALSE;
    }
    mw_board_crop(board, used);
    return TRUE;
}
