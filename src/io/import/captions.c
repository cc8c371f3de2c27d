/* Takes away what people put around a maze: titles, rules, a size line and numbered edges. */
#include "glyphs.h"
#include "lines.h"

#define LONGEST_NUMBER 5
/* A row of tiles can count 0 1 2 3 by chance, but not on to 4, so that shows a numbered edge. */
#define PLAINLY_A_COUNT 4U

/* Reads the next whole number, after any of `skipped`, and moves on past it. */
static gboolean take_number(MwLine *line, const char *skipped, guint *number)
{
    const char *at = line->start;
    while (at < line->end && mw_byte_is_among(*at, skipped))
        at++;
    const char *first = at;
    for (*number = 0; at < line->end && g_ascii_isdigit(*at); at++) {
        if (at - first == LONGEST_NUMBER)
            return FALSE;
        *number = *number * 10 + (guint)(*at - '0');
    }
    if (at > first)
        line->start = at;
    return at > first;
}

static gsize count_tiles(MwLine line)
{
    gsize count = 0;
    gboolean in_name = FALSE;
    for (const char *at = line.start; at < line.end; at++) {
        in_name = g_ascii_isalpha(*at) || (in_name && (g_ascii_isdigit(*at) || *at == '_'));
        count += !in_name && mw_byte_is_among(*at, "01#");
    }
    return count;
}

/* A row with a stray word in it must be refused, not dropped. */
static gboolean is_title(MwLine line, const MwLine *neighbour)
{
    if (!mw_line_has_word(line))
        return FALSE;
    if (!neighbour || mw_line_has_word(*neighbour))
        return TRUE;
    const gsize tiles = count_tiles(line);
    const gsize usual = count_tiles(*neighbour);
    return usual < 3 || tiles < 5 || 4 * tiles < 3 * usual;
}

/* Such as "No. 5" or "Q1": no word, but far too short for a row, and with a letter that is no tile.
 */
static gboolean is_label(MwLine line, const MwLine *neighbour)
{
    if (!neighbour || line.start == line.end ||
        2 * mw_line_length(line) > mw_line_length(*neighbour))
        return FALSE;
    return g_ascii_isalpha(*line.start) &&
           mw_glyph_kind((gunichar)*line.start) == MW_GLYPH_UNKNOWN &&
           !memchr(neighbour->start, *line.start, mw_line_length(*neighbour));
}

static gboolean is_repeat_of(MwLine line, const char *bytes)
{
    line = mw_line_strip(line);
    const gsize length = mw_line_length(line);
    return length == 0 || (mw_byte_is_among(*line.start, bytes) &&
                           memcmp(line.start, line.start + 1, length - 1) == 0);
}

/* A row of dashes may be a wall or a corridor, if it suits the other rows. */
static gboolean is_rule(const MwLines *lines, MwLine line, const MwLine *neighbour)
{
    static const char rules[] = "-=~`\"'";
    if (!is_repeat_of(line, rules))
        return FALSE;
    line = mw_line_strip(line);
    if (!neighbour || line.start == line.end ||
        mw_line_length(line) != mw_line_length(mw_line_strip(*neighbour)))
        return TRUE;
    for (const MwLine *sample = NULL; (sample = mw_lines_next_sample(lines, sample));) {
        const MwLine head = mw_line_head(*sample);
        if (!is_repeat_of(head, rules) && memchr(head.start, *line.start, mw_line_length(head)))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_caption(const MwLines *lines, guint index, guint inward)
{
    const MwLine *neighbour = lines->count > 1 ? &lines->line[inward] : NULL;
    const MwLine line = mw_line_strip(lines->line[index]);
    const gboolean fence = mw_line_find(line, "```") == line.start;
    const gboolean comment_mark = mw_line_length(line) == 1 && *line.start == '#' && neighbour &&
                                  mw_line_has_word(*neighbour);
    return fence || comment_mark || is_label(line, neighbour) || is_rule(lines, line, neighbour) ||
           is_title(line, neighbour);
}

/* "0 1 2 3 4", "c1,c2,c3,c4" or "A,B,C,D". Over a wide maze the numbers may start again at 0. */
static gboolean is_column_header(MwLine line)
{
    guint count = 0;
    guint last = 0;
    if (mw_line_find(line, "12345") || mw_line_find(line, "01234"))
        return TRUE;
    for (guint number = 0; take_number(&line, " \t,;|\"'[]_cCxXvV", &number); count++) {
        if (count > 0 && number != last + 1 && (last != 9 || number != 0))
            return FALSE;
        last = number;
    }
    for (; line.start < line.end; line.start++) {
        if (count < 26 && g_ascii_toupper(*line.start) == (char)('A' + count))
            last = ++count;
        else if (count < 26 && !mw_byte_is_among(*line.start, " \t,;|\"'[]"))
            return FALSE;
    }
    return count > 2 && MAX(last, count - 1) >= PLAINLY_A_COUNT;
}

/* The numbers are checked against the maze later, so a row cannot be lost this way. */
static gboolean take_size(MwLines *lines)
{
    MwLine line = lines->line[0];
    guint size[2] = {0};
    if (lines->count < 2 || lines->stated[1] || !take_number(&line, " \t", &size[0]))
        return FALSE;
    const gboolean pair = take_number(&line, " \t,;xX*", &size[1]);
    const gsize usual = mw_line_length(mw_line_strip(lines->line[(lines->count + 1) / 2]));
    const gboolean shorter =
        (2 - (gsize)pair) * mw_line_length(mw_line_strip(lines->line[0])) < usual;
    while (line.start < line.end && mw_byte_is_among(*line.start, " \t,;"))
        line.start++;
    if (line.start < line.end || size[0] < 2 || (pair && size[1] < 2) ||
        !(shorter || (pair && MAX(size[0], size[1]) > PLAINLY_A_COUNT)))
        return FALSE;
    lines->stated[1] = pair ? size[1] : lines->stated[0];
    lines->stated[0] = size[0];
    lines->stated_line = line.number;
    return TRUE;
}

/* Returns the line without its label, and with a NULL start if that is not `expected`. */
static MwLine without_label(MwLine line, guint expected, gboolean *colon)
{
    const char *start = line.start;
    guint number = 0;
    if (!take_number(&line, " \t\"", &number) || number != expected || line.start == line.end)
        return (MwLine){0};
    *colon = *line.start == ':';
    line.start += mw_byte_is_among(*line.start, ":\")");
    line.margin = (guint)(line.start - start);
    return line;
}

/* Looks only at the rows whose labels had this width. */
static gsize least_indent(const MwLines *lines, guint margin)
{
    gsize least = G_MAXSIZE;
    for (const MwLine *line = lines->line; line < lines->line + lines->count; line++) {
        if (line->margin == margin)
            least = MIN(least, (gsize)(mw_line_strip(*line).start - line->start));
    }
    return least;
}

static void drop_row_labels(MwLines *lines, gboolean expected)
{
    MwLine top = lines->line[0];
    guint first = 0;
    gboolean colon = FALSE;
    if (!take_number(&top, " \t\"", &first) || first > 1)
        return;
    for (guint row = 0; row < lines->count; row++) {
        if (!without_label(lines->line[row], first + row, &colon).start)
            return;
    }
    if (!colon && !(expected && lines->count > 2) && first + lines->count <= PLAINLY_A_COUNT)
        return;
    for (guint row = 0; row < lines->count; row++)
        lines->line[row] = without_label(lines->line[row], first + row, &colon);
    /* Where short labels were not padded, a longer label has shifted its row to the right. */
    if (least_indent(lines, lines->line[0].margin) !=
        least_indent(lines, lines->line[lines->count - 1].margin))
        return;
    for (guint row = 0; row < lines->count; row++)
        lines->line[row].margin = 0;
}

void mw_lines_drop_captions(MwLines *lines)
{
    gboolean has_header = FALSE;
    while (lines->count && is_caption(lines, lines->count - 1, lines->count - 2))
        lines->count--;
    for (; lines->count; lines->line++, lines->count--) {
        if (is_column_header(lines->line[0]))
            has_header = TRUE;
        else if (!is_caption(lines, 0, 1) && !take_size(lines))
            break;
    }
    if (lines->count)
        drop_row_labels(lines, has_header);
}
