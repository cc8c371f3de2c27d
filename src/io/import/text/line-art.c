/* Reads walls that are drawn as lines: "+--+" and micromouse art, underscore art and box drawing.
 *
 * A stroke is a character that draws a wall, and a post is a point where walls can meet. Posts are
 * evenly spaced, so the pitch along each axis is the greatest common divisor of their distances.
 * With the pitch known, each character falls on a post, a wall or a cell, and so on one tile of the
 * result. The strokes are drawn first, and then the other characters (signs), such as markers. */
#include "glyphs.h"
#include "readers.h"

#define HORIZONTAL (1U << MW_EAST | 1U << MW_WEST)
#define VERTICAL (1U << MW_NORTH | 1U << MW_SOUTH)
#define POST 0x10U
/* The pitch of our own box drawing. */
#define BOX_WIDTH 4
#define BOX_HEIGHT 2

/* Where the posts stand along one direction. */
typedef struct {
    int origin, first, last, pitch;
    gboolean any;
    int forks;       /* the pitch of only those posts where three or more walls meet */
    int least, most; /* the lowest and highest coordinate of any stroke */
} Axis;

typedef struct {
    const MwBoard *text;
    guint8 strokes[MW_BOARD_GLYPHS]; /* each glyph's arms, or POST */
    gboolean box, underscores, half_strokes;
    gboolean posted; /* every wall ends in a post, so that those alone fix the lattice */
    int *heights;    /* the y of each row, counting the empty lines that are corridors */
    Axis across, down;
    int outset; /* 1 if there is no border, so that cells lie outside the outermost posts */
    /* strokes through the cells are accepted as a drawn solution */
    gboolean solved;
    guint sign_lines[MW_BOARD_GLYPHS]; /* where each glyph first stood in the place of a wall */
    gboolean in_cells[MW_BOARD_GLYPHS];
    gboolean blunt; /* walls end in whole strokes, with no line between two rows of posts */
    MwBoard tiles;
    guint8 outside; /* a dummy that takes the writes to tiles beyond the board */
} Art;

gboolean mw_lines_are_art(const MwLines *lines)
{
    gsize verticals = 0;
    gsize horizontals = 0;
    gsize posts = 0;
    gsize walls = 0;
    gsize digits = 0;
    gsize floors = 0;
    for (const MwLine *sample = NULL; (sample = mw_lines_next_sample(lines, sample));) {
        for (const char *at = sample->start; at < sample->end; at = mw_next_char(at)) {
            const gunichar glyph = g_utf8_get_char(at);
            verticals += glyph == '|' || mw_glyph_arms(glyph);
            horizontals += glyph == '-' || glyph == '_';
            posts += glyph == '+';
            floors += glyph == ' ' || glyph == '*';
            walls += glyph == '#' || glyph == 'X' || glyph == 0x2588;
            digits += glyph == '0' || glyph == '1';
        }
    }
    const gsize strokes = verticals + horizontals + posts;
    /* With no vertical bars it is a drawing of horizontal corridors, or else blocks of "+" on a
     * floor of "-". */
    const gboolean corridors = horizontals && posts && !walls && (floors || lines->count <= 3);
    return strokes > walls + 4 * digits && (verticals || corridors);
}

/* Returns the first glyph that is `step` places before or after the glyph `neighbour`, and is among
 * `wanted`. If `wanted` is NULL, the glyph must be one with no known meaning. */
static guint8 find_beside(const MwBoard *text, guint8 neighbour, gsize step, const char *wanted)
{
    for (gsize i = step; neighbour && text->columns && i < mw_board_area(text); i++) {
        const guint8 other = text->at[i] == neighbour ? text->at[i - step] : text->at[i];
        if ((text->at[i] == neighbour || text->at[i - step] == neighbour) && other != neighbour &&
            (step > 1 || i % text->columns) &&
            (wanted ? mw_glyph_is_among(text->glyphs[other], wanted)
                    : mw_glyph_kind(text->glyphs[other]) == MW_GLYPH_UNKNOWN))
            return other;
    }
    return MW_BOARD_BLANK;
}

static void classify_glyphs(Art *art)
{
    const MwBoard *text = art->text;
    for (guint i = 0; i < text->glyph_count; i++) {
        art->strokes[i] = (guint8)mw_glyph_arms(text->glyphs[i]);
        art->box |= art->strokes[i] != 0;
        art->half_strokes |= mw_count_sides(art->strokes[i]) == 1;
    }
    art->underscores = !art->box && text->ascii['_'] && !text->ascii['-'];
    /* The post is the glyph in which dashes end, and the upright wall the one that joins posts. */
    guint8 post = find_beside(text, text->ascii['-'], 1, "+oO.*#·•");
    post = post || art->underscores ? post : text->ascii['+'];
    art->posted = post != MW_BOARD_BLANK && !art->box;
    const guint8 upright = text->ascii['|'] || !art->posted
                               ? text->ascii['|']
                               : find_beside(text, post, text->columns, NULL);
    for (guint i = MW_BOARD_BLANK + 1; i < text->glyph_count; i++) {
        if (mw_glyph_is_among(text->glyphs[i], art->underscores ? "_" : "-="))
            art->strokes[i] = HORIZONTAL;
        else if (i == upright)
            art->strokes[i] = VERTICAL;
        else if (i == post || (art->box && text->glyphs[i] == 0xB7))
            art->strokes[i] = POST;
    }
}

static gboolean is_post_row(const Art *art, guint row)
{
    for (guint column = 0; column < art->text->columns; column++) {
        const guint stroke = art->strokes[mw_board_row(art->text, row)[column]];
        if (stroke && stroke != VERTICAL)
            return TRUE;
    }
    return FALSE;
}

static int common_divisor(int one, int other)
{
    while (other) {
        const int rest = one % other;
        one = other;
        other = rest;
    }
    return ABS(one);
}

static void include(Axis *axis, int place, gboolean fork)
{
    if (!axis->any)
        axis->first = axis->last = axis->origin = place;
    axis->any = TRUE;
    axis->pitch = common_divisor(place - axis->origin, axis->pitch);
    axis->forks = fork ? common_divisor(place - axis->origin, axis->forks) : axis->forks;
    axis->first = MIN(axis->first, place);
    axis->last = MAX(axis->last, place);
}

/* Extends the axis to the posts that show only as part of a straight wall, as happens near an edge
 * without a border. */
static void extend(Axis *axis)
{
    axis->first -= MAX(axis->first - axis->least, 0) / axis->pitch * axis->pitch;
    axis->last += MAX(axis->most - axis->last, 0) / axis->pitch * axis->pitch;
}

/* An empty line between two rows of posts is a corridor, unless such rows also touch elsewhere. */
static void measure_heights(Art *art)
{
    const MwBoard *text = art->text;
    gboolean compact = art->underscores;
    for (guint row = 1; art->box && row < text->rows && !compact; row++)
        compact = text->lines[row] == text->lines[row - 1] + 1 && is_post_row(art, row) &&
                  is_post_row(art, row - 1);
    for (guint row = 1; row < text->rows; row++) {
        const gboolean corridor = !compact && text->lines[row] > text->lines[row - 1] + 1 &&
                                  is_post_row(art, row) && is_post_row(art, row - 1);
        art->heights[row] = art->heights[row - 1] + 1 + corridor;
    }
}

/* Chooses the final pitch. Posts within a straight wall are invisible, so the measured pitch may be
 * a multiple of the true one, or unknown. */
static void settle_pitch(Art *art)
{
    Axis *across = &art->across;
    Axis *down = &art->down;
    across->pitch = across->pitch ? across->pitch : BOX_WIDTH - !art->box;
    down->pitch = down->pitch ? down->pitch : BOX_HEIGHT;
    const gboolean one_column = across->last - across->first <= across->pitch;
    const gboolean few_cells = across->last - across->first <= 2 * across->pitch ||
                               down->last - down->first <= 2 * down->pitch;
    if (art->underscores) {
        across->pitch = one_column && across->pitch % 2 == 0 ? 2 : across->pitch;
        down->pitch = few_cells || across->pitch == 2 ? 1 : down->pitch;
    } else if (art->box && across->pitch % BOX_WIDTH == 0 && down->pitch % BOX_HEIGHT == 0 &&
               (few_cells || across->pitch != 2 * down->pitch)) {
        across->pitch = BOX_WIDTH;
        down->pitch = BOX_HEIGHT;
    }
}

static gboolean refuse_line(guint line, GError **error)
{
    return mw_refuse(error, _("The walls on line %u do not line up with the others"), line);
}

/* Measures the pitch along both axes. A pitch of 1 leaves no space for cells, which only some
 * styles allow; otherwise the first line that causes it is reported. */
static gboolean find_posts(Art *art, GError **error)
{
    const MwBoard *text = art->text;
    guint culprit = 0;
    for (guint row = 0; row < text->rows; row++) {
        for (guint column = 0; column < text->columns; column++) {
            const guint stroke = art->strokes[mw_board_row(text, row)[column]];
            if (!stroke)
                continue;
            art->across.least = MIN(art->across.least, (int)column);
            art->across.most = MAX(art->across.most, (int)column);
            art->down.most = art->heights[row];
            art->down.least = MIN(art->down.least, art->down.most);
            const gboolean fork = stroke != POST && mw_count_sides(stroke) > 2;
            if (art->posted ? stroke == POST : stroke != HORIZONTAL)
                include(&art->across, (int)column, fork);
            if (stroke != VERTICAL)
                include(&art->down, art->heights[row], fork);
        }
        if (!culprit &&
            (art->across.pitch == 1 || (art->down.pitch == 1 && !art->underscores && !art->box)))
            culprit = text->lines[row];
    }
    culprit = art->box && art->down.pitch <= 1 ? 0 : culprit;
    return (!culprit && art->across.any && art->down.any) ||
           refuse_line(culprit ? culprit : text->lines[0], error);
}

/* Returns the tile that a character's coordinate falls on; the first post is tile 0. */
static int tile_along(Axis axis, int place)
{
    const int offset = place - axis.first + axis.pitch;
    return offset < 0 ? -2 : 2 * (offset / axis.pitch - 1) + (offset % axis.pitch != 0);
}

static int last_tile(Axis axis)
{
    return tile_along(axis, axis.last);
}

/* Checks that the drawing really has no border, and has not just lost a line of it. */
static gboolean check_borderless(const Art *art, GError **error)
{
    const MwBoard *text = art->text;
    for (guint row = 1; row < text->rows; row++) {
        if (text->lines[row] - text->lines[0] != (guint)art->heights[row])
            return mw_refuse_several(text->lines[row], error);
    }
    const gboolean room_above = text->lines[0] + (guint)art->down.first > 1;
    const gboolean room_beside = (int)text->indent + art->across.first + 1 >= art->across.pitch;
    return (room_above && room_beside && MIN(art->across.pitch, art->down.pitch) > 1) ||
           mw_refuse(error, _("The drawing from line %u to %u lacks a part of its border"),
                     text->lines[0], text->lines[text->rows - 1]);
}

static guint8 *tile_at(Art *art, int column, int row)
{
    column += art->outset;
    row += art->outset;
    return (guint)column < art->tiles.columns && (guint)row < art->tiles.rows
               ? mw_board_row(&art->tiles, (guint)row) + column
               : &art->outside;
}

static guint stroke_at(const Art *art, guint column, guint row)
{
    return column < art->text->columns && row < art->text->rows
               ? art->strokes[mw_board_row(art->text, row)[column]]
               : 0;
}

/* Whether a vertical wall is missing on text row `y`, although that belongs to the same row of
 * cells. In a cell of several lines, the wall must be on each. */
static gboolean breaks_off(const Art *art, guint x, guint y, int row)
{
    return y < art->text->rows && !stroke_at(art, x, y) &&
           tile_along(art->down, art->heights[y]) == row;
}

/* Whether the stroke belongs to a drawn solution or a door, which cross the places of walls at
 * right angles. In a cell it must join another stroke, or it is more likely a misplaced wall. */
static gboolean is_way(const Art *art, guint x, guint y, MwPosition at)
{
    const guint stroke = stroke_at(art, x, y);
    if (at.column % 2 == 0 || at.row % 2 == 0)
        return !(stroke & (at.row % 2 ? VERTICAL : HORIZONTAL));
    const guint met = (stroke_at(art, x, y - 1) >> MW_SOUTH & 1) << MW_NORTH |
                      (stroke_at(art, x + 1, y) >> MW_WEST & 1) << MW_EAST |
                      (stroke_at(art, x, y + 1) >> MW_NORTH & 1) << MW_SOUTH |
                      (stroke_at(art, x - 1, y) >> MW_EAST & 1) << MW_WEST;
    return (stroke & met) != 0;
}

/* Sets the wall tiles that one stroke stands for, and returns FALSE if it does not fit the lattice.
 * Between adjacent posts, the wall is given by their arms. An underscore is drawn at the foot of
 * its line, so a bar beside it is a wall of the cell above. */
static gboolean draw_stroke(Art *art, guint x, guint y, MwPosition at)
{
    const guint stroke = stroke_at(art, x, y);
    const gboolean on_post = at.column % 2 == 0 && at.row % 2 == 0;
    if (!on_post && (at.column % 2 == at.row % 2 || stroke != (at.row % 2 ? VERTICAL : HORIZONTAL)))
        return art->solved && is_way(art, x, y, at);
    if (!on_post) {
        const gboolean broken_off =
            at.row % 2 && (breaks_off(art, x, y - 1, at.row) || breaks_off(art, x, y + 1, at.row));
        *tile_at(art, at.column, at.row) = MW_TILE_WALL;
        return !broken_off;
    }
    if (art->underscores) {
        if (stroke == VERTICAL)
            *tile_at(art, at.column, at.row - 1) = MW_TILE_WALL;
        return stroke != VERTICAL || at.row > 0;
    }
    if (art->across.pitch == 1 && stroke >> MW_EAST & stroke_at(art, x + 1, y) >> MW_WEST & 1)
        *tile_at(art, at.column + 1, at.row) = MW_TILE_WALL;
    const gboolean touches_below = y + 1 == art->text->rows || art->down.pitch == 1 ||
                                   art->heights[y + 1] - art->heights[y] == art->down.pitch;
    const gboolean met = (stroke_at(art, x, y + 1) & 1U << MW_NORTH) != 0;
    art->blunt |= art->down.pitch == 1 && stroke == VERTICAL && !met;
    if (touches_below && stroke >> MW_SOUTH & 1 && met)
        *tile_at(art, at.column, at.row + 1) = MW_TILE_WALL;
    return art->down.pitch > 1 || met || stroke == VERTICAL || !(stroke >> MW_SOUTH & 1);
}

/* Places a character that is no stroke, and returns FALSE if it cannot stand there. Markers become
 * endpoints, and a block makes its cell solid. Others are ignored, or noted for check_signs(). */
static gboolean draw_sign(Art *art, guint8 index, guint line, MwPosition at)
{
    const gunichar glyph = art->text->glyphs[index];
    const MwGlyphKind kind = mw_glyph_kind(glyph);
    const gboolean marker = mw_glyph_is_marker(glyph) && !g_unichar_isdigit(glyph);
    if (art->underscores && at.row > 0 && at.row % 2 == 0)
        at.row--;
    /* A marker just outside the border points at its gap. */
    if (marker && !art->outset) {
        at.column = CLAMP(at.column, 0, last_tile(art->across));
        at.row = CLAMP(at.row, 0, last_tile(art->down));
    }
    guint8 *tile = tile_at(art, at.column, at.row);
    const gboolean in_cell = at.column % 2 && at.row % 2;
    if (tile == &art->outside)
        return TRUE;
    art->in_cells[index] |= in_cell;
    if (marker && *tile == MW_TILE_FLOOR)
        *tile = kind == MW_GLYPH_ENTRY ? MW_TILE_ENTRY : MW_TILE_EXIT;
    else if (in_cell && mw_glyph_is_among(glyph, "#█"))
        *tile = MW_TILE_WALL;
    else if (!in_cell && !art->sign_lines[index] &&
             (kind == MW_GLYPH_UNKNOWN || (kind == MW_GLYPH_WALL && glyph != 'X')))
        art->sign_lines[index] = line;
    return !in_cell || *tile != MW_TILE_WALL ||
           (art->across.pitch > 2 && art->across.pitch <= BOX_WIDTH);
}

/* Refuses a sign in a wall's place if it could mean either a wall or a door. That is so if it
 * occurs in no cell, or if the border has too many gaps. */
static gboolean check_signs(const Art *art, GError **error)
{
    for (guint i = 0; i < art->text->glyph_count; i++) {
        if (art->sign_lines[i] &&
            (!art->in_cells[i] || mw_board_count_gaps(&art->tiles) > MW_ENDS ||
             mw_glyph_is_among(art->text->glyphs[i], "#█")))
            return mw_board_refuse_glyph(art->text->glyphs[i], art->sign_lines[i], error);
    }
    return TRUE;
}

static gboolean draw(Art *art, gboolean strokes, GError **error)
{
    const MwBoard *text = art->text;
    for (guint y = 0; y < text->rows; y++) {
        if (!mw_progress_report(text->progress, y, text->rows, error))
            return FALSE;
        const int row = tile_along(art->down, art->heights[y]);
        if ((guint)(row + art->outset) < art->tiles.rows)
            art->tiles.lines[row + art->outset] = text->lines[y];
        for (guint x = 0; x < text->columns; x++) {
            const guint8 glyph = mw_board_row(text, y)[x];
            if (glyph == MW_BOARD_BLANK || (art->strokes[glyph] != 0) != strokes)
                continue;
            const MwPosition at = {tile_along(art->across, (int)x), row};
            if (strokes && !draw_stroke(art, x, y, at))
                return refuse_line(text->lines[y], error);
            if (!strokes && !draw_sign(art, glyph, text->lines[y], at))
                return mw_board_refuse_glyph(text->glyphs[glyph], text->lines[y], error);
        }
    }
    return TRUE;
}

static gboolean lay_posts(Art *art, GError **error)
{
    const guint outset = (guint)art->outset;
    mw_board_clear(&art->tiles);
    if (!mw_board_init(&art->tiles, (guint)last_tile(art->across) + 1 + 2 * outset,
                       (guint)last_tile(art->down) + 1 + 2 * outset, art->text->progress, error))
        return FALSE;
    for (guint row = 0; row < art->tiles.rows; row++) {
        guint8 *tiles = mw_board_row(&art->tiles, row);
        art->tiles.lines[row] = art->text->lines[0];
        memset(tiles, MW_TILE_FLOOR, art->tiles.columns);
        for (guint column = outset; row % 2 == outset && column < art->tiles.columns; column += 2)
            tiles[column] = MW_TILE_WALL;
    }
    return TRUE;
}

/* Converts the whole drawing to tiles. It counts as borderless if strokes reach past the outermost
 * posts, or if most walls between those are missing. */
static gboolean trace(Art *art, GError **error)
{
    const Axis across = art->across;
    const Axis down = art->down;
    art->outset = across.least < across.first || across.most > across.last ||
                  across.first == across.last || down.least < down.first || down.most > down.last ||
                  down.first == down.last;
    if (!art->outset && !(lay_posts(art, error) && draw(art, TRUE, error)))
        return FALSE;
    const guint gaps = art->outset ? 0 : mw_board_count_gaps(&art->tiles);
    art->outset |=
        !art->underscores && gaps > MW_ENDS && 2 * gaps + 2 >= art->tiles.columns + art->tiles.rows;
    extend(&art->across);
    extend(&art->down);
    return (!art->outset ||
            (check_borderless(art, error) && lay_posts(art, error) && draw(art, TRUE, error))) &&
           draw(art, FALSE, error) && check_signs(art, error);
}

static int fork_pitch(Axis axis)
{
    return common_divisor(common_divisor(axis.origin - axis.first, axis.last - axis.first),
                          axis.forks);
}

/* Tries to read box drawing that has a solution drawn in. The solution's strokes make the pitch
 * look too small, but a solution never forks, so the forks alone give the true pitch. */
static gboolean trace_solved(Art *art)
{
    Art solved = *art;
    solved.solved = TRUE;
    solved.across.pitch = fork_pitch(art->across);
    solved.down.pitch = fork_pitch(art->down);
    settle_pitch(&solved);
    settle_pitch(art);
    if (!art->box || solved.across.pitch <= art->across.pitch ||
        solved.across.pitch >= 2 * BOX_WIDTH || solved.down.pitch != BOX_HEIGHT)
        return FALSE;
    if (trace(&solved, NULL))
        *art = solved;
    else
        mw_board_clear(&solved.tiles);
    return art->solved;
}

gboolean mw_board_trace_art(MwBoard *board, GString *notice, GError **error)
{
    g_autofree int *heights = mw_new(int, board->rows, error);
    Art art = {.text = board, .heights = heights, .across.least = G_MAXINT, .down.least = G_MAXINT};
    if (!heights)
        return FALSE;
    classify_glyphs(&art);
    measure_heights(&art);
    if (!find_posts(&art, error))
        return FALSE;
    const gboolean traced = trace_solved(&art) || trace(&art, error);
    if (art.blunt || (art.box && art.down.pitch == 1 && !art.half_strokes))
        mw_notice(notice,
                  _("Upright walls end in whole strokes, so a gap between two may not show."));
    mw_board_clear(board);
    *board = art.tiles;
    return traced;
}
