#include "glyph-board.h"

#include "glyphs.h"

/* Short lines are padded, so a board is larger than its text. This limits the factor. */
#define MOST_PADDING 16U

gboolean mw_board_init(MwBoard *board, guint columns, guint rows, const MwProgress *progress,
                       GError **error)
{
    *board = (MwBoard){
        .columns = columns, .rows = rows, .glyphs = {' '}, .glyph_count = 1, .progress = progress};
    board->at = mw_new(guint8, mw_board_area(board), error);
    board->lines = board->at ? mw_new(guint, rows, error) : NULL;
    return board->lines != NULL;
}

gboolean mw_board_init_for(MwBoard *board, const MwLines *lines, GError **error)
{
    gsize total = 0;
    gsize widest = 0;
    guint widest_line = 0;
    for (guint row = 0; row < lines->count; row++) {
        const gsize width = lines->line[row].margin + mw_line_length(lines->line[row]) + 1;
        total += width;
        widest_line = width > widest ? lines->line[row].number : widest_line;
        widest = MAX(widest, width);
    }
    if (widest * lines->count > MOST_PADDING * total)
        return mw_refuse(error, _("Line %u is far longer than the other rows"), widest_line);
    if (!mw_board_init(board, (guint)widest, lines->count, lines->progress, error))
        return FALSE;
    for (guint row = 0; row < lines->count; row++)
        board->lines[row] = lines->line[row].number;
    return TRUE;
}

void mw_board_clear(MwBoard *board)
{
    g_clear_pointer(&board->at, g_free);
    g_clear_pointer(&board->lines, g_free);
}

guint8 mw_board_add_glyph(MwBoard *board, gunichar glyph)
{
    guint index = 0;
    if (g_unichar_isdigit(glyph))
        glyph = '0' + (gunichar)g_unichar_digit_value(glyph);
    while (index < board->glyph_count && board->glyphs[index] != glyph)
        index++;
    if (index == board->glyph_count && g_unichar_isspace(glyph))
        return MW_BOARD_BLANK;
    if (index >= MW_BOARD_GLYPHS - 1) {
        index = MW_BOARD_GLYPHS - 1;
        glyph = 0xFFFD;
    }
    board->glyphs[index] = glyph;
    board->glyph_count = MAX(board->glyph_count, index + 1);
    if (glyph < 128)
        board->ascii[glyph] = (guint8)index;
    return (guint8)index;
}

void mw_board_crop(MwBoard *board, guint used, gboolean within)
{
    g_autofree guint *filled = g_new0(guint, used + 1);
    for (guint row = 0; row < board->rows; row++) {
        for (guint column = 0; column < used; column++)
            filled[column] += mw_board_row(board, row)[column] != MW_BOARD_BLANK;
    }
    while (used > 0 && !filled[used - 1])
        used--;
    while (board->indent < used && !filled[board->indent])
        board->indent++;
    for (guint column = 0; column < used; column++)
        within &= board->glyph_count > 2 && (filled[column] == 0 || filled[column] == board->rows);
    guint8 *to = board->at;
    for (guint row = 0; row < board->rows; row++) {
        const guint8 *at = mw_board_row(board, row);
        for (guint column = board->indent; column < used; column++) {
            *to = at[column];
            to += !within || filled[column];
        }
    }
    board->columns = (guint)((gsize)(to - board->at) / MAX(board->rows, 1));
    board->parted = board->indent + board->columns < used;
}

void mw_board_translate(MwBoard *board, const guint8 table[MW_BOARD_GLYPHS])
{
    for (guint8 *at = board->at, *end = at + mw_board_area(board); at < end; at++)
        *at = table[*at];
}

guint mw_board_line_of(const MwBoard *board, guint8 byte, guint nth)
{
    const guint8 *end = board->at + mw_board_area(board);
    for (const guint8 *at = board->at; (at = memchr(at, byte, (gsize)(end - at))); at++) {
        if (nth-- == 0)
            return board->lines[(gsize)(at - board->at) / board->columns];
    }
    return 0;
}

gboolean mw_board_refuse_glyph(gunichar glyph, guint line, GError **error)
{
    return mw_refuse(error, _("Line %u has “%s”, which is no wall, floor, entry or exit there"),
                     line, mw_glyph_name(glyph).text);
}

void mw_notice(GString *notice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append(notice, notice->len ? " " : "");
    g_string_append_vprintf(notice, format, arguments);
    va_end(arguments);
}
