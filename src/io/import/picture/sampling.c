#include "sampling.h"

#include "import/readers.h"

/* The shares of a wall or a tile that must be ink, and that a passage may be. */
#define SURELY_WALL 0.8
#define SURELY_FLOOR 0.15
/* A passage that is this near to the threshold may be a faint wall. */
#define FAINT 0.7
#define PROBES 12
/* A wall that is thinner than this share of the pitch is looked for on both sides of its place. */
#define THIN 0.3

MwRect mw_sampling_box(const MwSampling *sampling, MwPosition at)
{
    return (MwRect){mw_ruling_band_start(&sampling->across, (guint)at.column),
                    mw_ruling_band_start(&sampling->down, (guint)at.row),
                    mw_ruling_band_start(&sampling->across, (guint)at.column + 1),
                    mw_ruling_band_start(&sampling->down, (guint)at.row + 1)};
}

typedef struct {
    double share, mean; /* of the probes that hit ink, and of their strength */
} Cover;

/* Probes the box in a lattice. Along an axis with `search`, only the strongest pixel counts. */
static Cover measure(const MwInkPlane *ink, MwRect box, gboolean search_across,
                     gboolean search_down)
{
    const int left = CLAMP((int)floor(box.left), 0, ink->width - 1);
    const int top = CLAMP((int)floor(box.top), 0, ink->height - 1);
    const int width = CLAMP((int)ceil(box.right) - left, 1, ink->width - left);
    const int height = CLAMP((int)ceil(box.bottom) - top, 1, ink->height - top);
    const MwPosition steps = {search_across ? width : 1 + width / (4 * PROBES),
                              search_down ? height : 1 + height / (4 * PROBES)};
    double hits = 0;
    double sum = 0;
    double probes = 0;
    for (int y = top; y < top + height; y += steps.row) {
        for (int x = left; x < left + width; x += steps.column) {
            guint8 strongest = 0;
            for (int i = 0; i < (search_across ? width : search_down ? height : 1); i++)
                strongest =
                    MAX(strongest, mw_ink_row(ink, y + i * search_down)[x + i * search_across]);
            hits += strongest > ink->threshold;
            sum += strongest;
            probes++;
        }
    }
    return (Cover){hits / probes, sum / probes};
}

/* Returns the part of a band that is probed, which leaves out the blur of its neighbours. */
static MwPoint probed_span(const MwRuling *ruling, guint band, gboolean *search)
{
    const double from = mw_ruling_band_start(ruling, band);
    const double to = mw_ruling_band_start(ruling, band + 1);
    *search = ruling->wall > 0 && band % 2 == 0 && ruling->wall < THIN * ruling->pitch;
    const double inset = *search ? -0.16 * (ruling->pitch - ruling->wall)
                                 : MIN(0.2 * (to - from) + 0.5, (to - from) / 2 - 0.01);
    return (MwPoint){from + inset, to - inset};
}

static Cover probe_tile(const MwSampling *sampling, const MwInkPlane *ink, MwPosition at)
{

    gboolean search[2];
    const MwPoint across = probed_span(&sampling->across, (guint)at.column, &search[0]);
    const MwPoint down = probed_span(&sampling->down, (guint)at.row, &search[1]);
    return measure(ink, (MwRect){across.x, down.x, across.y, down.y}, search[0], search[1]);
}

static inline Cover measure_tile(const MwSampling *sampling, const MwInkPlane *ink, MwPosition at)
{
    if ((int)sampling->board.columns != ink->width || (int)sampling->board.rows != ink->height)
        return probe_tile(sampling, ink, at);
    const guint8 value = mw_ink_row(ink, at.row)[at.column];
    return (Cover){value > ink->threshold, value};
}

static gboolean is_wall(const MwBoard *board, int column, int row)
{
    return (guint)column >= board->columns || (guint)row >= board->rows ||
           mw_board_row(board, (guint)row)[column] == MW_TILE_WALL;
}

/* A few cells may hold something, such as a marker. More would be the walls of a finer maze. */
static void read_cells(MwSampling *sampling, const MwInkPlane *ink)
{
    const MwBoard *board = &sampling->board;
    const guint cells = sampling->across.count * sampling->down.count;
    guint spare = cells < 16 ? 0 : 2 + cells / 50;
    for (MwPosition at = {1, 1}; (guint)at.row < board->rows; at.row += 2) {
        for (at.column = 1; (guint)at.column < board->columns; at.column += 2) {
            const double share = measure_tile(sampling, ink, at).share;
            const gboolean shut =
                is_wall(board, at.column - 1, at.row) && is_wall(board, at.column + 1, at.row) &&
                is_wall(board, at.column, at.row - 1) && is_wall(board, at.column, at.row + 1);
            const gboolean solid = shut && share >= SURELY_WALL;
            mw_board_row(board, (guint)at.row)[at.column] = solid ? MW_TILE_WALL : MW_TILE_FLOOR;
            if (share < 0.02)
                continue;
            if (spare == 0)
                g_array_append_val(sampling->doubts, at);
            spare -= spare > 0;
        }
    }
}

gboolean mw_sampling_read(MwSampling *sampling, const MwInkPlane *upright,
                          const MwProgress *progress, GError **error)
{
    MwBoard *board = &sampling->board;
    const gboolean lattice = sampling->across.wall > 0;
    sampling->doubts = g_array_new(FALSE, FALSE, sizeof(MwPosition));
    if (!mw_board_init(board, mw_ruling_bands(&sampling->across), mw_ruling_bands(&sampling->down),
                       progress, error))
        return FALSE;
    for (MwPosition at = {0, 0}; (guint)at.row < board->rows; at.row++) {
        if (!mw_progress_report(progress, 0, 0, error))
            return FALSE;
        for (at.column = 0; (guint)at.column < board->columns; at.column++) {
            /* A post counts as a wall even where none is drawn. */
            const Cover cover = lattice && at.column % 2 == at.row % 2
                                    ? (Cover){1}
                                    : measure_tile(sampling, upright, at);
            mw_board_row(board, (guint)at.row)[at.column] =
                cover.share > 0.5 ? MW_TILE_WALL : MW_TILE_FLOOR;
            if (cover.share < SURELY_WALL &&
                (cover.share > SURELY_FLOOR || cover.mean > FAINT * upright->threshold))
                g_array_append_val(sampling->doubts, at);
        }
    }
    if (lattice)
        read_cells(sampling, upright);
    return TRUE;
}

void mw_sampling_clear(MwSampling *sampling)
{
    mw_board_clear(&sampling->board);
    g_clear_pointer(&sampling->doubts, g_array_unref);
}

typedef struct {
    double floor_share;
    guint breaks; /* its stretches of wall */
} Ring;

static Ring walk_ring(const MwBoard *board, int ring)
{
    const MwPosition last = {(int)board->columns - 1 - ring, (int)board->rows - 1 - ring};
    const int length = 2 * (last.column + last.row - 2 * ring);
    MwPosition at = {ring, ring};
    Ring found = {0};
    for (int i = 0; i < length; i++) {
        const gboolean wall = is_wall(board, at.column, at.row);
        const int sign = i < length / 2 ? 1 : -1;
        *(i % (length / 2) < last.column - ring ? &at.column : &at.row) += sign;
        found.floor_share += !wall / (double)length;
        found.breaks += !wall && is_wall(board, at.column, at.row);
    }
    return found;
}

/* Whether a passage runs all the way round, but for two places. */
static gboolean is_open_ring(const MwBoard *board, int index)
{
    const Ring ring = walk_ring(board, index);
    return ring.breaks <= MW_ENDS && ring.floor_share > 0.7;
}

/* Any drawing is a map of tiles if they are fine enough, but much of a maze is floor, with passages
 * one tile wide. */
static gboolean has_narrow_passages(const MwBoard *board)
{
    gsize floors = 0;
    gsize narrow = 0;
    for (int row = 0; (guint)row < board->rows; row++) {
        for (int column = 0; (guint)column < board->columns; column++) {
            if (is_wall(board, column, row))
                continue;
            floors++;
            narrow += (is_wall(board, column - 1, row) && is_wall(board, column + 1, row)) ||
                      (is_wall(board, column, row - 1) && is_wall(board, column, row + 1));
        }
    }
    return narrow > floors / 6 && floors > mw_board_area(board) / 4;
}

/* In the negative of a maze, the margin is a wall, and the border a passage all the way round. */
static gboolean is_negative(const MwBoard *board)
{
    int ring = 0;
    while (2 * ring + 5 < (int)MIN(board->columns, board->rows) &&
           walk_ring(board, ring).floor_share == 0)
        ring++;
    return ring > 1 || (ring == 1 && is_open_ring(board, 1));
}

/* At twice the true count, as when a solution is taken for walls, many posts touch no wall. */
static gboolean has_many_bare_posts(const MwBoard *board)
{
    gsize bare = 0;
    for (int row = 2; (guint)row + 2 < board->rows; row += 2) {
        for (int column = 2; (guint)column + 2 < board->columns; column += 2)
            bare += !is_wall(board, column - 1, row) && !is_wall(board, column + 1, row) &&
                    !is_wall(board, column, row - 1) && !is_wall(board, column, row + 1);
    }
    return bare > (gsize)(board->columns / 2 - 1) * (board->rows / 2 - 1) / 10;
}

gboolean mw_sampling_is_plausible(const MwSampling *sampling)
{
    const MwBoard *board = &sampling->board;
    const gboolean tiles = sampling->across.wall == 0;
    const double stretch = sampling->across.pitch / sampling->down.pitch;

    MwReach reach = {0};
    if (stretch < 0.4 || stretch > 2.5 ||
        (tiles ? !has_narrow_passages(board) : has_many_bare_posts(board)) || is_negative(board))
        return FALSE;
    if (!mw_board_reach(board, &reach, NULL) || reach.regions == 0 ||
        reach.regions > 1 + mw_board_area(board) / 100)
        return FALSE;
    /* The margin round a negative can pass for a frame too. */
    if (mw_sampling_frame(sampling) > 0)
        return !is_open_ring(board, 0);
    return sampling->cut_sides ||
           mw_board_count_gaps(board) <= 4 + (board->columns + board->rows) / 25;
}
