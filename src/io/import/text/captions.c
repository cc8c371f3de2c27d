/* Removes what people put round a maze: titles, horizontal rules, a line that gives the size, and
 * row and column numbers. */
#include "glyphs.h"
#include "lines.h"

/* A row of tiles may read 0 1 2 3 by chance. One that counts on to 4 is a numbering. */
#define PLAINLY_A_COUNT 4U
#define COLUMN_HEADER \
    "^[^\\d#]*(?:0[^\\d#]*)?1[^\\d#]*2[^\\d#]*3[^\\d#]*4|(?i)^\\W*a\\W+b\\W+c\\W+d\\b"
#define SIZE_LINE "^\\s*(\\d{1,5})(?:[\\s,;xX*]+(\\d{1,5}))?[\\s,;]*$"
#define ROW_LABEL "^[\\s\"]*(\\d{1,5})(?!\\d)(?=.)[:\")]?"

/* Counts the line's glyphs. `tiles` are those that have a known meaning or also occur in the two
 * lines `beside` it, and `strangers` are the rest. */
static void count_strangers(MwLine line, const MwLine beside[2], gsize *strangers, gsize *tiles)
{
    line = mw_line_head(line);
    for (const char *at = line.start; at < line.end; at = mw_next_char(at)) {
        const gunichar glyph = g_utf8_get_char(at);
        const MwGlyphName name = mw_glyph_name(glyph);
        const gboolean near = mw_line_find(mw_line_head(beside[0]), name.text) ||
                              mw_line_find(mw_line_head(beside[1]), name.text);
        const gboolean known = mw_glyph_kind(glyph) != MW_GLYPH_UNKNOWN || mw_glyph_arms(glyph) ||
                               mw_glyph_is_among(glyph, "|=");
        if (!g_unichar_isspace(glyph) && !mw_glyph_is_among(glyph, ",;"))
            ++*(near || known ? tiles : strangers);
    }
}

static gsize count_usual_tiles(MwLine line)
{
    gsize count = 0;
    for (; line.start < line.end; line.start++)
        count += (gsize)mw_byte_is_among(*line.start, "01#");
    return count;
}

/* Whether the first or last line is a caption; `beside` are the next two lines toward the maze. It
 * is cautious: a row with a stray word in it must be refused later and not dropped here, and a row
 * of dashes may be a wall or a corridor. */
static gboolean is_caption(MwLine line, const MwLine beside[2])
{
    line = mw_line_strip(line);
    const gsize length = mw_line_length(line);
    const gsize usual = mw_line_length(mw_line_strip(beside[0]));
    gsize strangers = 0;
    gsize tiles = 0;
    if (mw_line_has_word(line))
        return count_usual_tiles(line) < MAX(5, 3 * count_usual_tiles(beside[0]) / 4) ||
               count_usual_tiles(beside[0]) < 3 || mw_line_has_word(beside[0]);
    if (length == 1 && mw_line_has_word(beside[0]))
        return TRUE;
    if (mw_line_match(line, "^([-=~\"'])\\1*$", NULL))
        return length != usual ||
               !(memchr(beside[0].start, *line.start, mw_line_length(beside[0])) ||
                 memchr(beside[1].start, *line.start, mw_line_length(beside[1])));
    count_strangers(line, beside, &strangers, &tiles);
    return length < usual && strangers && strangers >= tiles;
}

static gboolean is_caption_at(const MwLines *lines, guint index, int inward)
{
    const MwLine *line = &lines->line[index];
    const MwLine none = {line->start, line->start};
    return is_caption(*line, (MwLine[]){lines->count > 1 ? line[inward] : none,
                                        lines->count > 2 ? line[inward + inward] : none});
}

/* If the first line states the size, stores that and returns TRUE. The size is checked against the
 * maze later, so a row that is mistaken for it causes an error and is not silently lost. */
static gboolean take_size(MwLines *lines)
{
    const MwLine line = mw_line_strip(lines->line[0]);
    guint size[2];
    if (lines->count < 2 || lines->stated[1] || !mw_line_match(line, SIZE_LINE, size) ||
        size[0] < 2)
        return FALSE;
    const gsize usual = mw_line_length(mw_line_strip(lines->line[(lines->count + 1) / 2]));
    /* "111 111" is a wall with a gap in it. */
    const gboolean like_a_row =
        MAX(size[0], size[1]) <= PLAINLY_A_COUNT || mw_line_match(line, "^(\\d)(?:\\1| )*$", NULL);
    if (size[1] < 2 ? 2 * mw_line_length(line) >= usual || mw_line_match(line, "\\D\\d", NULL)
                    : mw_line_length(line) >= usual && like_a_row)
        return FALSE;
    lines->stated[1] = size[1] ? size[1] : lines->stated[0];
    lines->stated[0] = size[0];
    lines->stated_line = line.number;
    return TRUE;
}

/* Whether every row starts with its number. The numbers count up from 0 or 1, or down to them. */
static gboolean has_row_labels(const MwLines *lines, gboolean expected)
{
    guint first = 0;
    guint label[2];
    const char *end = NULL;
    for (guint row = 0; row < lines->count; row++) {
        end = mw_line_match(lines->line[row], ROW_LABEL, label);
        first = row || !end ? first : label[0];
        if (!end || label[0] != (first > 1 ? first - row : first + row))
            return FALSE;
    }
    return end && MIN(first, label[0]) <= 1 &&
           (end[-1] == ':' || (expected && lines->count > 2) ||
            MAX(first, label[0]) >= PLAINLY_A_COUNT);
}

/* Removes the row numbers. If they were padded to equal width, each row keeps a margin in place of
 * its number. If not, a longer number has shifted its row, and no margin is kept. */
static void drop_row_labels(MwLines *lines)
{
    gsize least_indents[2] = {G_MAXSIZE, G_MAXSIZE};
    for (MwLine *line = lines->line; line < lines->line + lines->count; line++) {
        line->margin = (guint)(mw_line_match(*line, ROW_LABEL, NULL) - line->start);
        line->start += line->margin;
        gsize *least = &least_indents[line->margin != lines->line->margin];
        *least = MIN(*least, (gsize)(mw_line_strip(*line).start - line->start));
    }
    for (guint row = 0; least_indents[0] == least_indents[1] && row < lines->count; row++)
        lines->line[row].margin = 0;
}

void mw_lines_drop_captions(MwLines *lines)
{
    gboolean has_header = FALSE;
    while (lines->count && (is_caption_at(lines, lines->count - 1, -1) ||
                            mw_line_match(lines->line[lines->count - 1], COLUMN_HEADER, NULL)))
        lines->count--;
    for (; lines->count; lines->line++, lines->count--) {
        if (mw_line_match(lines->line[0], COLUMN_HEADER, NULL))
            has_header = TRUE;
        else if (!take_size(lines) && !is_caption_at(lines, 0, 1))
            break;
    }
    if (has_row_labels(lines, has_header))
        drop_row_labels(lines);
}
