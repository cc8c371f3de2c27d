#include "lines.h"

#include "glyphs.h"

/* This many lines are far more than the tallest maze has. */
#define MOST_LINES 250000U

gboolean mw_lines_init(MwLines *lines, MwLine text, GError **error)
{
    *lines = (MwLines){.store = mw_new(MwLine, MIN(mw_line_length(text), MOST_LINES), error)};
    lines->line = lines->store;
    return lines->store != NULL;
}

void mw_lines_clear(MwLines *lines)
{
    g_clear_pointer(&lines->store, g_free);
}

gboolean mw_lines_add(MwLines *lines, MwLine line, GError **error)
{
    if (lines->count == MOST_LINES)
        return mw_fail(error, MW_ERROR_LIMIT,
                       _("The text has too many lines for the limit of 20,000 cells a side"));
    lines->line[lines->count++] = line;
    return TRUE;
}

/* A spreadsheet writes an empty row as its separators. */
static gboolean is_empty(MwLine line)
{
    while (line.start < line.end && mw_byte_is_among(*line.start, " \t\f\n,;\x1A"))
        line.start++;
    return line.start == line.end;
}

/* A corridor that is open at both ends is all spaces, and as long as the wall above it. */
static gboolean is_open_row(const MwLines *lines, MwLine line)
{
    const MwLine *above = lines->count ? &lines->line[lines->count - 1] : NULL;
    return above && *above->start == '#' && *line.start == ' ' &&
           mw_line_length(*above) == mw_line_length(line);
}

gboolean mw_lines_split(MwLines *lines, MwLine text, char line_end, GError **error)
{
    if (!line_end)
        line_end = memchr(text.start, '\n', mw_line_length(text)) ? '\n' : '\r';
    MwLine line = {.start = text.start, .number = text.number};
    lines->count = 0;
    while (line.start < text.end) {
        const char *found = memchr(line.start, line_end, (gsize)(text.end - line.start));
        line.end = found ? found : text.end;
        while (line.end > line.start && line.end[-1] == '\r')
            line.end--;
        line.after_gap = lines->count && lines->line[lines->count - 1].number + 1 < line.number;
        if ((!is_empty(line) || is_open_row(lines, line)) && !mw_lines_add(lines, line, error))
            return FALSE;
        line = mw_line_from(line, found ? found + 1 : text.end);
    }
    return TRUE;
}

const MwLine *mw_lines_next_sample(const MwLines *lines, const MwLine *previous)
{
    /* The step between samples is odd, so that they include rows of walls and rows of cells. */
    const gsize index = previous ? (gsize)(previous - lines->line) + (lines->count / 32 | 1) : 0;
    return index < lines->count ? &lines->line[index] : NULL;
}

MwLine mw_line_strip(MwLine line)
{
    while (line.start < line.end && g_ascii_isspace(*line.start))
        line.start++;
    while (line.start < line.end && g_ascii_isspace(line.end[-1]))
        line.end--;
    return line;
}

const char *mw_line_find(MwLine line, const char *text)
{
    return memmem(line.start, mw_line_length(line), text, strlen(text));
}

const char *mw_line_match(MwLine line, const char *pattern, guint numbers[2])
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (!g_regex_match_full(regex, line.start, (gssize)mw_line_length(mw_line_head(line)), 0, 0,
                            &match, NULL))
        return NULL;
    for (int group = 1; numbers && group <= 2; group++) {
        g_autofree char *digits = g_match_info_fetch(match, group);
        numbers[group - 1] = digits ? (guint)g_ascii_strtoull(digits, NULL, 10) : 0;
    }
    g_match_info_fetch_pos(match, 0, NULL, &end);
    return line.start + end;
}

MwLine mw_line_from(MwLine text, const char *start)
{
    for (const char *at = text.start; at < start && (at = memchr(at, '\n', (gsize)(start - at)));
         at++)
        text.number++;
    text.start = start;
    return text;
}

/* Whether a run of letters is a word. Tiles may be letters too, as in "XSX" or "wcw", but those are
 * few and repeat. Hexadecimal digits, "true" and "false" are not words either. */
static gboolean is_word(const char *start, const char *end)
{
    const gsize length = (gsize)(end - start);
    if (length < 2 || (length == 4 && g_ascii_strncasecmp(start, "true", 4) == 0) ||
        (length == 5 && g_ascii_strncasecmp(start, "false", 5) == 0))
        return FALSE;
    gunichar seen[3] = {0};
    guint kinds = 0;
    guint foreign = 0;
    for (const char *at = start; at < end; at = mw_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (letter == seen[0] || letter == seen[1] || letter == seen[2])
            continue;
        seen[MIN(kinds, 2)] = letter;
        foreign += mw_glyph_kind(letter) == MW_GLYPH_UNKNOWN && letter != 'C' && letter != 'D';
        kinds++;
    }
    const glong letters = g_utf8_strlen(start, (gssize)length);
    return foreign > (letters == 2) && kinds >= 2 && (kinds > 4 || letters < 2 * (glong)kinds);
}

gboolean mw_line_has_word(MwLine line)
{
    const char *word = line.start;
    line = mw_line_head(line);
    if (mw_line_find(line, "```"))
        return TRUE;
    /* Digits, commas and spaces are no letters, and may be all that a long row has. */
    while (word < line.end && (guchar)*word < 'A')
        word++;
    for (const char *at = word; at < line.end; at = mw_next_char(at)) {
        if ((guchar)*at < 0x80 ? g_ascii_isalpha(*at) : g_unichar_isalpha(g_utf8_get_char(at)))
            continue;
        if (word < at && is_word(word, at))
            return TRUE;
        word = mw_next_char(at);
    }
    return word < line.end && is_word(word, line.end);
}

gboolean mw_refuse_several(guint line, GError **error)
{
    return mw_refuse(
        error, _("Line %u seems to start another maze; give each maze a file of its own"), line);
}
