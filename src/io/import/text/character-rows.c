/* Reads text in which each character's column matters: grids of blocks, and line drawings. */
#include "glyphs.h"
#include "readers.h"

#define WIDEST_TILE 4U

/* Says which characters take two columns. */
typedef gboolean (*IsWide)(gunichar glyph);

static gboolean is_never_wide(gunichar glyph G_GNUC_UNUSED)
{
    return FALSE;
}

static guint width_of(gunichar glyph, IsWide is_wide)
{
    return g_unichar_iszerowidth(glyph) ? 0 : 1 + (is_wide(glyph) != FALSE);
}

/* How many of the sample lines are as wide as the widest. */
static guint count_full_lines(const MwLines *lines, IsWide is_wide)
{
    guint widest = 0;
    guint count = 0;
    for (const MwLine *sample = NULL; (sample = mw_lines_next_sample(lines, sample));) {
        guint width = sample->margin;
        for (const char *at = sample->start; at < sample->end; at = mw_next_char(at))
            width += (guchar)*at < 0x80 ? 1 : width_of(g_utf8_get_char(at), is_wide);
        count = width > widest ? 1 : count + (width == widest);
        widest = MAX(widest, width);
    }
    return count;
}

/* Chooses the rule for double-width characters under which most lines are equally long. An emoji
 * may take one column or two, and East Asian consoles also draw "■" wide. */
static IsWide choose_widths(const MwLines *lines)
{
    if (mw_lines_are_art(lines))
        return g_unichar_iswide;
    const guint narrow = count_full_lines(lines, is_never_wide);
    const guint wide = count_full_lines(lines, g_unichar_iswide);
    if (count_full_lines(lines, g_unichar_iswide_cjk) > MAX(narrow, wide))
        return g_unichar_iswide_cjk;
    return wide > narrow ? g_unichar_iswide : is_never_wide;
}

static guint read_row(MwBoard *board, guint row, MwLine line, IsWide is_wide)
{
    guint8 *const first = mw_board_row(board, row);
    guint8 *to = first + line.margin;
    for (const char *at = line.start; at < line.end;) {
        if ((guchar)*at < 0x80) {
            /* "[]" is one wall, drawn twice as wide. */
            *to++ = mw_board_index(board, *at == ']' ? '[' : (gunichar)*at);
            at++;
            continue;
        }
        const gunichar glyph = g_utf8_get_char(at);
        for (guint width = width_of(glyph, is_wide); width > 0; width--)
            *to++ = mw_board_index(board, glyph);
        at = mw_next_char(at);
    }
    return (guint)(to - first);
}

gboolean mw_board_read_characters(MwBoard *board, const MwLines *lines, GError **error)
{
    if (!mw_board_init_for(board, lines, error))
        return FALSE;
    const IsWide is_wide = choose_widths(lines);
    guint used = 0;
    guint least = G_MAXUINT;
    for (guint row = 0; row < lines->count; row++) {
        if (!mw_progress_report(lines->progress, row, lines->count, error))
            return FALSE;
        const guint width = read_row(board, row, lines->line[row], is_wide);
        used = MAX(used, width);
        board->padded_line = width < least ? board->lines[row] : board->padded_line;
        least = MIN(least, width);
    }
    mw_board_crop(board, used, FALSE);
    if (least + 1 >= board->indent + board->columns)
        board->padded_line = 0;
    return TRUE;
}

typedef struct {
    guint8 glyph;
    guint8 places; /* a bit for each column that the glyph fills; 0 if the tile mixes glyphs */
} Tile;

static Tile tile_at(const MwBoard *board, guint row, guint column, guint width)
{
    const guint8 *at = mw_board_row(board, row) + column;
    Tile tile = {MW_BOARD_BLANK, 0};
    for (guint i = 0; i < width && column + i < board->columns; i++) {
        if (at[i] && tile.glyph && at[i] != tile.glyph)
            return (Tile){at[i], 0};
        if (at[i])
            tile = (Tile){at[i], (guint8)(tile.places | 1U << i)};
    }
    return tile;
}

/* Whether every tile is drawn `width` characters wide. Each glyph, except the markers, must always
 * fill the same columns of its tile. Rows of a single glyph fit any width, so they are no
 * evidence. */
static gboolean has_tiles_of(const MwBoard *board, guint width)
{
    guint8 places[MW_BOARD_GLYPHS] = {0};
    gboolean proven = FALSE;
    if (board->columns <= 2 * width)
        return FALSE;
    for (guint row = 0; row < board->rows; row++) {
        guint8 before = MW_BOARD_BLANK;
        for (guint column = 0; column < board->columns; column += width) {
            const Tile tile = tile_at(board, row, column, width);
            proven = proven || (column > 0 && (tile.glyph != before || tile.places == 1) &&
                                !mw_glyph_is_marker(board->glyphs[tile.glyph]) &&
                                !mw_glyph_is_marker(board->glyphs[before]));
            before = tile.glyph;
            if (tile.glyph == MW_BOARD_BLANK || (tile.places && tile.places == places[tile.glyph]))
                continue;
            if (!tile.places || (tile.places > 1 && board->rows < 3) ||
                (places[tile.glyph] && !mw_glyph_is_marker(board->glyphs[tile.glyph])))
                return FALSE;
            places[tile.glyph] = tile.places;
        }
    }
    return proven;
}

void mw_board_narrow(MwBoard *board)
{
    guint width = WIDEST_TILE;
    while (width > 1 && !has_tiles_of(board, width))
        width--;
    if (width == 1)
        return;
    guint8 *to = board->at;
    for (guint row = 0; row < board->rows; row++) {
        for (guint column = 0; column < board->columns; column += width)
            *to++ = tile_at(board, row, column, width).glyph;
    }
    board->columns = (board->columns + width - 1) / width;
}
