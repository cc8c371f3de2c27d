/* Rows of values with something between them: matrices, CSV and the rows of arrays. */
#include "glyphs.h"
#include "readers.h"

/* The glyph that one value stands for, such as `1`, `1.0` or `true`; 0 if it is no tile. */
static gunichar value_glyph(MwLine value)
{
    value = mw_line_strip(value);
    if (value.start == value.end)
        return ' ';
    const char *second = mw_next_char(value.start);
    if (second == value.end ||
        (mw_next_char(second) == value.end && g_unichar_iszerowidth(g_utf8_get_char(second))))
        return g_utf8_get_char(value.start);
    char text[32] = "";
    char *end = NULL;
    memcpy(text, value.start, MIN(mw_line_length(value), sizeof text - 1));
    if (g_ascii_strcasecmp(text, "true") == 0 || g_ascii_strcasecmp(text, "false") == 0)
        return text[4] ? '0' : '1';
    const double number = g_ascii_strtod(text, &end);
    if ((gsize)(end - text) != mw_line_length(value) || !(fabs(number) <= MW_GLYPH_MOST_NUMBER) ||
        number != floor(number))
        return 0;
    return (gunichar)((number >= 0 && number <= 9 ? '0' : MW_GLYPH_NUMBER_ZERO) + (int)number);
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

/* Digits that run together, such as "1021", are a row and no number. */
static gboolean is_run_of_tiles(MwLine value)
{
    const char *at = value.start;
    while (at < value.end && *at >= '0' && *at <= '4')
        at++;
    return at == value.end && mw_line_length(value) > 1;
}

gboolean mw_line_is_one_value(MwLine line)
{
    return mw_line_length(mw_line_strip(line)) && value_glyph(line) && !is_run_of_tiles(line);
}

/* Whether the lines are numbers or quoted values with spaces between them. Other glyphs with spaces
 * between are read by column, as those spaces may be floor. */
static gboolean are_spaced_values(const MwLines *lines)
{
    gsize values = 0;
    gsize telling = 0;
    for (const MwLine *sample = NULL; (sample = mw_lines_next_sample(lines, sample));) {
        for (MwLine rest = mw_line_strip(*sample); rest.start < rest.end; values++) {
            const gboolean quoted = mw_byte_is_among(*mw_line_strip(rest).start, "\"'");
            const MwLine value = take_value(&rest, ' ');
            const gunichar glyph = value_glyph(value);
            if (is_run_of_tiles(value))
                return FALSE;
            telling += glyph && (quoted || g_unichar_isdigit(glyph) || !g_unichar_validate(glyph));
        }
    }
    return 4 * telling >= 3 * values;
}

char mw_values_separator(const MwLines *lines)
{
    for (const char *separator = ",;\t|"; *separator; separator++) {
        int lead = 0;
        for (const MwLine *sample = NULL; (sample = mw_lines_next_sample(lines, sample));)
            lead += mw_line_find(mw_line_strip(*sample), (char[]){*separator, 0}) ? 1 : -1;
        if (lead >= 0)
            return *separator;
    }
    return are_spaced_values(lines) ? ' ' : 0;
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
        const gunichar glyph = value_glyph(value);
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
    mw_board_crop(board, used, TRUE);
    return TRUE;
}
