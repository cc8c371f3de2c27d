/* Decides what each glyph of a board stands for. Two main glyphs are chosen as wall and floor, by
 * their usual meanings and their frequency. If they could be the other way round, both readings are
 * compared (wall-polarity.c). Any other glyph is an endpoint, a solution mark, a border or an
 * error. */
#include "glyphs.h"
#include "readers.h"

/* A grid of tiles needs fewer values than this: wall, floor, blank, the endpoints, a solution and a
 * sign or two. */
#define MOST_VALUES 8U
#define NONE MW_BOARD_GLYPHS
#define KIND(name) (1U << MW_GLYPH_##name)

typedef struct {
    MwBoard *board;
    gsize counts[MW_BOARD_GLYPHS + 1]; /* 0 for NONE */
    MwGlyphKind kinds[MW_BOARD_GLYPHS];
    guint wall, floor; /* the two main glyphs; either may be NONE */
    gboolean digits;   /* they are 0 and 1 */
    /* `either_way`: wall and floor may be swapped. `customary`: the choice follows the glyphs'
     * usual meanings, so it wins a tie. */
    gboolean either_way, customary;
} Legend;

static void count_glyphs(Legend *legend)
{
    const MwBoard *board = legend->board;
    const gsize area = mw_board_area(board);
    /* With two tallies, the processor need not wait on one counter in a run of one glyph. */
    guint32 tallies[2][MW_BOARD_GLYPHS] = {0};
    for (gsize i = 0; i < area; i++)
        tallies[i % 2][board->at[i]]++;
    for (guint i = 0; i < board->glyph_count; i++) {
        const gsize count = (gsize)tallies[0][i] + tallies[1][i];
        const gboolean too_common =
            mw_glyph_is_marker(board->glyphs[i]) && count > 4 && count > area / 8;
        legend->counts[i] = count;
        legend->kinds[i] = too_common ? MW_GLYPH_UNKNOWN : mw_glyph_kind(board->glyphs[i]);
    }
}

static guint commonest(const Legend *legend, guint kinds, guint except)
{
    guint best = NONE;
    for (guint i = MW_BOARD_BLANK + 1; i < legend->board->glyph_count; i++) {
        if (kinds >> legend->kinds[i] & 1 && i != except &&
            legend->counts[i] > legend->counts[best])
            best = i;
    }
    return best;
}

static guint index_of(const Legend *legend, char glyph)
{
    const guint index = legend->board->ascii[(guchar)glyph];
    return index ? index : NONE;
}

static gboolean has_inner_blank(const MwBoard *board)
{
    for (guint row = 0; row < board->rows; row++) {
        const guint8 *at = mw_board_row(board, row);
        guint stretches = 0;
        for (guint column = 0; column < board->columns; column++)
            stretches += at[column] && (column == 0 || !at[column - 1]);
        if (stretches > 1)
            return TRUE;
    }
    return FALSE;
}

/* A glyph of no fixed meaning is the wall only if the usual wall glyphs are rare in the text. */
static guint choose_wall(const Legend *legend)
{
    const gboolean has_inside = MIN(legend->board->columns, legend->board->rows) > 2;
    const guint usual = commonest(legend, KIND(WALL), NONE);
    const guint other = commonest(legend, KIND(UNKNOWN) | KIND(DIGIT) | KIND(MARK), NONE);
    if (!has_inside || (usual != NONE && legend->board->glyphs[usual] == '#'))
        return usual;
    return 2 * legend->counts[usual] >= legend->counts[other] ? usual : other;
}

static void choose_main_glyphs(Legend *legend)
{
    const MwBoard *board = legend->board;
    const guint zero = index_of(legend, '0');
    const guint one = index_of(legend, '1');
    const gsize blanks = legend->counts[MW_BOARD_BLANK];
    const gsize usual = legend->counts[commonest(legend, KIND(WALL) | KIND(FLOOR), NONE)];
    const gboolean spaced = blanks && has_inner_blank(board);
    const gsize others = legend->counts[commonest(legend, KIND(UNKNOWN) | KIND(MARK), NONE)];
    legend->digits = zero != NONE && one != NONE
                         ? legend->counts[zero] + legend->counts[one] > usual
                         : MIN(zero, one) != NONE && !usual && !spaced && others < 3;
    if (legend->digits) {
        legend->wall = zero;
        legend->floor = one;
        legend->either_way = TRUE;
        return;
    }
    legend->wall = choose_wall(legend);
    legend->floor = commonest(legend, KIND(FLOOR), NONE);
    if (spaced && legend->wall == NONE && legend->floor != NONE &&
        mw_glyph_is_among(board->glyphs[legend->floor], "░□⬜"))
        legend->wall = legend->floor;
    if (legend->floor == NONE && !spaced)
        legend->floor =
            commonest(legend, KIND(UNKNOWN) | KIND(DIGIT) | KIND(MARK) | KIND(WALL), legend->wall);
    if (spaced || (blanks && (legend->floor == NONE || board->glyphs[legend->floor] == '+')))
        legend->floor = MW_BOARD_BLANK;
    if (legend->wall == NONE || legend->floor == NONE)
        return;
    /* Black and white squares change places between light and dark screens. */
    legend->customary = (legend->kinds[legend->wall] == MW_GLYPH_WALL) !=
                            (legend->kinds[legend->floor] == MW_GLYPH_WALL) ||
                        legend->kinds[legend->floor] == MW_GLYPH_FLOOR;
    legend->either_way =
        !legend->customary || MIN(board->glyphs[legend->wall], board->glyphs[legend->floor]) > 0xFF;
}

static guint count_values(const MwBoard *board, guint row)
{
    guint count = 0;
    for (guint column = 0; column < board->columns; column++)
        count += mw_board_row(board, row)[column] != MW_BOARD_BLANK;
    return count;
}

/* Reports a row whose number of values differs from the majority (Boyer-Moore vote), or else the
 * first blank. */
static gboolean refuse_blanks(const MwBoard *board, GError **error)
{
    guint usual = 0;
    for (guint row = 0, lead = 0; row < board->rows; row++) {
        const guint count = count_values(board, row);
        usual = lead ? usual : count;
        lead = count == usual ? lead + 1 : lead - 1;
    }
    for (guint row = 0; row < board->rows; row++) {
        if (count_values(board, row) != usual)
            return mw_refuse(error, _("Line %u has %u values, not %u"), board->lines[row],
                             count_values(board, row), usual);
    }
    return mw_refuse(error, _("Line %u has an empty place where a value belongs"),
                     mw_board_line_of(board, MW_BOARD_BLANK, 0));
}

/* Whether there are too few walls to tell the maze's shape. Where the floor is white space, only
 * the walls show its extent. A single corridor without a border has only markers and the dots of a
 * solution. */
static gboolean is_shapeless(const Legend *legend)
{
    const MwBoard *board = legend->board;
    if (legend->floor == MW_BOARD_BLANK)
        return MIN(board->columns, board->rows) < 3 ||
               legend->counts[legend->wall] < MAX(board->columns, board->rows);
    if (legend->digits || legend->wall != NONE)
        return FALSE;
    if (legend->floor != NONE)
        return !mw_glyph_is_among(board->glyphs[legend->floor], ".+");
    const guint trail = commonest(legend, KIND(TRAIL), NONE);
    return trail != NONE ? board->glyphs[trail] != '4'
                         : board->lines[board->rows - 1] - board->lines[0] >= board->rows;
}

static gboolean check_shape(const Legend *legend, GError **error)
{
    const MwBoard *board = legend->board;
    guint numbers = 0;
    for (guint i = 0; i < board->glyph_count; i++)
        numbers += g_unichar_isxdigit(board->glyphs[i]) || !g_unichar_validate(board->glyphs[i]);
    if (numbers >= MOST_VALUES)
        return mw_refuse(error,
                         _("The grid has %u different values, as where each cell lists its walls "
                           "or its cost; only tiles of wall and floor can be read"),
                         numbers);
    if (is_shapeless(legend))
        return mw_refuse(error, _("The text from line %u on has too few walls to be a maze"),
                         board->lines[0]);
    return legend->floor == MW_BOARD_BLANK || !legend->counts[MW_BOARD_BLANK] ||
           refuse_blanks(board, error);
}

/* Whether the glyph is used only for the border, all round the edge. A solution can run round the
 * edge too, but then leaves exactly one wall between its ends. */
static gboolean is_border(const Legend *legend, guint index)
{
    const MwBoard *board = legend->board;
    const guint edge = 2 * (board->columns + board->rows - 2);
    const guint on_edge = mw_board_count_on_edge(board, (guint8)index);
    return MIN(board->columns, board->rows) > 3 && legend->kinds[index] != MW_GLYPH_FLOOR &&
           on_edge == legend->counts[index] && on_edge + MW_ENDS >= edge &&
           (on_edge + 1 != edge || commonest(legend, KIND(ENTRY) | KIND(EXIT), NONE) != NONE);
}

/* Chooses the tile for a glyph that is neither the main wall nor the main floor. If that is a
 * guess, it adds a notice. */
static gboolean interpret(const Legend *legend, guint index, guint8 *tile, GString *notice,
                          GError **error)
{
    const gunichar glyph = legend->board->glyphs[index];
    const MwGlyphKind kind = legend->kinds[index];
    const gboolean has_exit = commonest(legend, KIND(EXIT), NONE) != NONE;
    const gboolean lone = legend->counts[index] == 1 && kind == MW_GLYPH_UNKNOWN &&
                          !legend->digits && legend->board->glyph_count <= MOST_VALUES;
    const gboolean trail_of_twos = glyph == '2' && legend->counts[index] > 1 && !has_exit;
    const gunichar spare_entry = index_of(legend, 'P') != NONE ? 'P' : 'a';
    *tile = MW_TILE_SOLUTION;
    if (is_border(legend, index))
        *tile = MW_TILE_WALL;
    else if ((kind == MW_GLYPH_ENTRY && !trail_of_twos) ||
             (lone && glyph == spare_entry && commonest(legend, KIND(ENTRY), NONE) == NONE))
        *tile = MW_TILE_ENTRY;
    else if (kind == MW_GLYPH_EXIT || (lone && glyph == 'b' && !has_exit))
        *tile = MW_TILE_EXIT;
    else if (kind == MW_GLYPH_FLOOR || glyph == '4' ||
             (has_exit && (kind == MW_GLYPH_TRAIL || mw_glyph_is_among(glyph, "+*"))))
        return TRUE;
    else if (kind == MW_GLYPH_MARK || kind == MW_GLYPH_TRAIL || trail_of_twos || lone ||
             mw_glyph_is_among(glyph, "X@"))
        mw_notice(notice, _("“%s” was read as floor."), mw_glyph_name(glyph).text);
    else
        return mw_board_refuse_glyph(glyph, mw_board_line_of(legend->board, (guint8)index, 0),
                                     error);
    return TRUE;
}

/* Returns 0 if the glyph that was taken for the wall is the wall, 1 if the other is, or -1. */
static int choose_reading(const Legend *legend, const MwBoard readings[2], GString *notice,
                          GError **error)
{
    int better = -1;
    if (!mw_board_compare_readings(readings, &better, error))
        return -1;
    if (better < 0 && legend->digits)
        (void)mw_fail(error, MW_ERROR_AMBIGUOUS,
                      _("Either 0 or 1 could be the wall; say which with --read-wall-digit"));
    else if (better < 0 && !legend->customary)
        (void)mw_refuse(error, _("Either “%s” or “%s” could be the wall; write the walls as “#”"),
                        mw_glyph_name(readings->glyphs[legend->wall]).text,
                        mw_glyph_name(readings->glyphs[legend->floor]).text);
    /* With wall and floor swapped, a closed border reads as a corridor round a borderless maze. */
    else if (legend->digits && !mw_board_count_gaps(&readings[better]) &&
             mw_board_lattice(&readings[!better]) != MW_LATTICE_NONE)
        mw_notice(notice, _("%d was read as the wall, as it runs all the way round."), better);
    return legend->customary ? MAX(better, 0) : better;
}

/* Replaces the glyphs by tiles. `wall` or `floor` may be NONE, so `tiles` needs NONE + 1
 * entries. */
static void translate(MwBoard *board, guint8 *tiles, guint wall, guint floor)
{
    tiles[floor] = MW_TILE_FLOOR;
    tiles[wall] = MW_TILE_WALL;
    mw_board_translate(board, tiles);
    mw_board_close_corners(board);
}

static gboolean read_either_way(const Legend *legend, guint8 *tiles, int wall_digit,
                                GString *notice, GError **error)
{
    MwBoard *board = legend->board;
    MwBoard readings[2] = {*board, *board};
    g_autofree guint8 *swapped = readings[1].at = mw_new(guint8, mw_board_area(board), error);
    if (!swapped)
        return FALSE;
    memcpy(swapped, board->at, mw_board_area(board));
    translate(&readings[0], tiles, legend->wall, legend->floor);
    translate(&readings[1], tiles, legend->floor, legend->wall);
    const guint named = wall_digit < 0 ? NONE : index_of(legend, (char)('0' + wall_digit));
    int better = named == legend->wall ? 0 : named == legend->floor ? 1 : -1;
    if (wall_digit < 0 || better < 0)
        better = choose_reading(legend, readings, notice, error);
    if (better == 1)
        memcpy(board->at, swapped, mw_board_area(board));
    board->wall_digit = legend->digits && better == 1;
    return better >= 0;
}

static gboolean apply_fixed(MwBoard *board, const char *const *glyphs, GError **error)
{
    guint8 tiles[MW_BOARD_GLYPHS] = {0};
    if (mw_board_line_of(board, MW_BOARD_BLANK, 0))
        return refuse_blanks(board, error);
    for (guint i = MW_BOARD_BLANK + 1; i < board->glyph_count; i++) {
        while (glyphs[tiles[i]] && !mw_glyph_is_among(board->glyphs[i], glyphs[tiles[i]]))
            tiles[i]++;
        if (!glyphs[tiles[i]])
            return mw_board_refuse_glyph(board->glyphs[i], mw_board_line_of(board, (guint8)i, 0),
                                         error);
    }
    mw_board_translate(board, tiles);
    return TRUE;
}

gboolean mw_board_resolve(MwBoard *board, const char *const *fixed, int wall_digit, GString *notice,
                          GError **error)
{
    if (fixed)
        return apply_fixed(board, fixed, error);
    Legend legend = {.board = board};
    guint8 tiles[NONE + 1] = {MW_TILE_WALL};
    count_glyphs(&legend);
    choose_main_glyphs(&legend);
    board->blank_floor = legend.floor == MW_BOARD_BLANK;
    if (!check_shape(&legend, error))
        return FALSE;
    for (guint i = 0; i < board->glyph_count; i++) {
        if (i != legend.wall && i != legend.floor && legend.counts[i] &&
            !interpret(&legend, i, &tiles[i], notice, error))
            return FALSE;
    }
    if (legend.either_way)
        return read_either_way(&legend, tiles, wall_digit, notice, error);
    translate(board, tiles, legend.wall, legend.floor);
    return TRUE;
}
