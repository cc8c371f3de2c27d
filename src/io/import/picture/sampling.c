#include "sampling.h"

#include "import/text/readers.h"

/* A place is surely wall if this fraction of it is ink, and surely floor if at most that is. */
#define SURELY_WALL 0.8
#define SURELY_FLOOR 0.15
/* A passage whose mean ink is above this fraction of the threshold may be a faint wall. */
#define FAINT 0.75
#define PROBES 12
/* A wall thinner than this fraction of the pitch may be slightly off its grid line, so it is
 * searched for on both sides. */
#define THIN 0.3

static double middle_of_band(const MwGridLines *grid, double band)
{
    const double first = grid->start + (grid->wall > 0 ? grid->wall : grid->pitch) / 2;
    return first + band * grid->pitch / (grid->wall > 0 ? 2 : 1);
}

MwPoint mw_sampling_unit_point(const MwSampling *sampling, MwPoint at)
{
    return (MwPoint){middle_of_band(&sampling->across, at.x) / sampling->upright->width,
                     middle_of_band(&sampling->down, at.y) / sampling->upright->height};
}

MwLevels mw_sampling_levels(const MwSampling *sampling, MwPoint at)
{
    const MwPoint point = mw_perspective_map(&sampling->view, mw_sampling_unit_point(sampling, at));
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(sampling->picture);
    const int width = cairo_image_surface_get_width(sampling->picture);
    const gboolean inside = point.x >= 0 && point.y >= 0 && point.x < width &&
                            point.y < cairo_image_surface_get_height(sampling->picture);
    const guint32 pixel = inside ? pixels[(gsize)point.y * (gsize)width + (gsize)point.x] : 0;
    const guint32 levels = sampling->light ? ~pixel : pixel + (~pixel >> 24) * 0x10101;
    return (MwLevels){{(guint8)levels, (guint8)(levels >> 8), (guint8)(levels >> 16)}};
}

typedef struct {
    double share, mean; /* the fraction of probes that hit ink, and their mean strength */
} Cover;

/* Samples the box at regular steps. Along an axis that is searched, each probe takes the strongest
 * pixel across the whole box. */
static Cover measure(const MwInkPlane *ink, MwRect box, gboolean search_across,
                     gboolean search_down)
{
    const int left = CLAMP((int)floor(box.left), 0, ink->width - 1);
    const int top = CLAMP((int)floor(box.top), 0, ink->height - 1);
    const int width = CLAMP((int)ceil(box.right) - left, 1, ink->width - left);
    const int height = CLAMP((int)ceil(box.bottom) - top, 1, ink->height - top);
    const MwPosition steps = {search_across ? width : 1 + width / (4 * PROBES),
                              search_down ? height : 1 + height / (4 * PROBES)};
    Cover sum = {0};
    double probes = 0;
    for (int y = top; y < top + height; y += steps.row) {
        for (int x = left; x < left + width; x += steps.column) {
            guint8 strongest = 0;
            for (int i = 0; i < (search_across ? width : search_down ? height : 1); i++)
                strongest =
                    MAX(strongest, mw_ink_row(ink, y + i * search_down)[x + i * search_across]);
            sum = (Cover){sum.share + (strongest > ink->threshold), sum.mean + strongest};
            probes++;
        }
    }
    return (Cover){sum.share / probes, sum.mean / probes};
}

/* Returns the part of a band that is probed, which leaves out the blur of its neighbours. */
static MwPoint probed_span(const MwGridLines *grid, guint band, gboolean *search)
{
    const double from = mw_grid_lines_band_start(grid, band);
    const double to = mw_grid_lines_band_start(grid, band + 1);
    *search = grid->wall > 0 && band % 2 == 0 && grid->wall < THIN * grid->pitch;
    const double inset = *search ? -0.16 * (grid->pitch - grid->wall)
                                 : MIN(0.2 * (to - from) + 0.5, (to - from) / 2 - 0.01);
    return (MwPoint){from + inset, to - inset};
}

static inline Cover measure_tile(const MwSampling *sampling, MwPosition at)
{
    const MwInkPlane *ink = sampling->upright;
    if ((int)sampling->board.columns == ink->width && (int)sampling->board.rows == ink->height)
        return (Cover){mw_ink_row(ink, at.row)[at.column] > ink->threshold,
                       mw_ink_row(ink, at.row)[at.column]};
    gboolean search[2];
    const MwPoint across = probed_span(&sampling->across, (guint)at.column, &search[0]);
    const MwPoint down = probed_span(&sampling->down, (guint)at.row, &search[1]);
    return measure(ink, (MwRect){across.x, down.x, across.y, down.y}, search[0], search[1]);
}

static gboolean is_wall(const MwBoard *board, int column, int row)
{
    return (guint)column >= board->columns || (guint)row >= board->rows ||
           mw_board_row(board, (guint)row)[column] == MW_TILE_WALL;
}

guint mw_sampling_walls_around(const MwSampling *sampling, MwPosition at)
{
    return (guint)(is_wall(&sampling->board, at.column, at.row - 1) << MW_NORTH |
                   is_wall(&sampling->board, at.column + 1, at.row) << MW_EAST |
                   is_wall(&sampling->board, at.column, at.row + 1) << MW_SOUTH |
                   is_wall(&sampling->board, at.column - 1, at.row) << MW_WEST);
}

/* Reads the insides of the cells. A few may hold ink, such as a marker. Ink in more of them is
 * doubtful, as it may be the walls of a finer grid. */
static void read_cells(MwSampling *sampling)
{
    const MwBoard *board = &sampling->board;
    const guint cells = sampling->across.count * sampling->down.count;
    int spare = cells < 16 ? 0 : 2 + (int)(cells / 50);
    for (MwPosition at = {1, 1}; (guint)at.row < board->rows; at.row += 2) {
        for (at.column = 1; (guint)at.column < board->columns; at.column += 2) {
            const double share = measure_tile(sampling, at).share;
            const gboolean solid =
                share >= SURELY_WALL &&
                mw_sampling_walls_around(sampling, at) == (MW_LEFT_AND_RIGHT | MW_ABOVE_AND_BELOW);
            mw_board_row(board, (guint)at.row)[at.column] = solid ? MW_TILE_WALL : MW_TILE_FLOOR;
            if (share >= 0.02 && spare-- <= 0)
                g_array_append_val(sampling->doubts, at);
        }
    }
}

gboolean mw_sampling_read(MwSampling *sampling, const MwProgress *progress, GError **error)
{
    MwBoard *board = &sampling->board;
    const gboolean lattice = sampling->across.wall > 0;
    const double faint = FAINT * sampling->upright->threshold;
    sampling->doubts = g_array_new(FALSE, FALSE, sizeof(MwPosition));
    if (!mw_board_init(board, mw_grid_lines_bands(&sampling->across),
                       mw_grid_lines_bands(&sampling->down), progress, error))
        return FALSE;
    for (MwPosition at = {0, 0}; (guint)at.row < board->rows; at.row++) {
        if (!mw_progress_report(progress, 0, 0, error))
            return FALSE;
        for (at.column = 0; (guint)at.column < board->columns; at.column++) {
            /* A post, where walls meet, counts as a wall even if none is drawn. Cells are read
             * later. */
            const Cover cover =
                lattice && at.column % 2 == at.row % 2 ? (Cover){1} : measure_tile(sampling, at);
            mw_board_row(board, (guint)at.row)[at.column] =
                cover.share > 0.5 ? MW_TILE_WALL : MW_TILE_FLOOR;
            if (cover.share < SURELY_WALL && (cover.share > SURELY_FLOOR || cover.mean > faint))
                g_array_append_val(sampling->doubts, at);
        }
    }
    if (lattice)
        read_cells(sampling);
    return TRUE;
}

void mw_sampling_clear(MwSampling *sampling)
{
    mw_board_clear(&sampling->board);
    g_clear_pointer(&sampling->doubts, g_array_unref);
}

/* Returns the fraction of floor in the ring of tiles that is `ring` tiles in from the edge. Adds
 * the number of its stretches of wall to `breaks`. */
static double walk_ring(const MwBoard *board, int ring, guint *breaks)
{
    const MwPosition last = {(int)board->columns - 1 - ring, (int)board->rows - 1 - ring};
    const int length = 2 * (last.column + last.row - 2 * ring);
    MwPosition at = {ring, ring};
    double share = 0;
    for (int i = 0; i < length; i++) {
        const gboolean wall = is_wall(board, at.column, at.row);
        const int sign = i < length / 2 ? 1 : -1;
        *(i % (length / 2) < last.column - ring ? &at.column : &at.row) += sign;
        share += !wall / (double)length;
        *breaks += !wall && is_wall(board, at.column, at.row);
    }
    return share;
}

/* Whether the ring is a passage nearly all the way round. Up to two breaks may be longer, since
 * they would be the entry and the exit in a negative. */
static gboolean is_open_ring(const MwSampling *sampling, int index)
{
    guint breaks = 0;
    const double share = walk_ring(&sampling->board, index, &breaks);
    const gboolean heavy = sampling->across.wall > 0.55 * sampling->across.pitch;
    return share > (breaks <= MW_ENDS ? 0.7 : heavy ? 0.88 : 0.97);
}

/* With small enough tiles, any drawing can be read as a board. A real maze differs in that much of
 * it is floor, in passages that are one tile wide. */
static gboolean has_narrow_passages(const MwSampling *sampling)
{
    const MwBoard *board = &sampling->board;
    gsize floors = 0;
    gsize narrow = 0;
    for (MwPosition at = {0, 0}; (guint)at.row < board->rows; at.row++) {
        for (at.column = 0; (guint)at.column < board->columns; at.column++) {
            const guint open = ~mw_sampling_walls_around(sampling, at);
            const guint floor = !is_wall(board, at.column, at.row);
            floors += floor;
            narrow += floor && !(open & MW_LEFT_AND_RIGHT && open & MW_ABOVE_AND_BELOW);
        }
    }
    return narrow > floors / 6 && floors > mw_board_area(board) / 4;
}

/* In the negative of a maze, the margin is a wall, and the border a passage all the way round. */
static gboolean is_negative(const MwSampling *sampling)
{
    const MwBoard *board = &sampling->board;
    int ring = 0;
    while (2 * ring + 5 < (int)MIN(board->columns, board->rows) &&
           walk_ring(board, ring, &(guint){0}) == 0)
        ring++;
    return ring > 1 || (ring == 1 && is_open_ring(sampling, 1));
}

/* Many posts without a wall show a grid that is twice too fine, as when a drawn solution is
 * mistaken for walls. */
static gboolean has_many_bare_posts(const MwSampling *sampling)
{
    const MwBoard *board = &sampling->board;
    gsize bare = 0;
    for (int row = 2; (guint)row + 2 < board->rows; row += 2) {
        for (int column = 2; (guint)column + 2 < board->columns; column += 2)
            bare += !mw_sampling_walls_around(sampling, (MwPosition){column, row});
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
        (tiles ? !has_narrow_passages(sampling) : has_many_bare_posts(sampling)) ||
        is_negative(sampling))
        return FALSE;
    if (!mw_board_reach(board, &reach, NULL) || reach.regions == 0 ||
        reach.regions > 1 + mw_board_area(board) / 100)
        return FALSE;
    /* The margin round the negative of a maze can also be mistaken for a frame. */
    if (mw_sampling_frame(sampling) > 0)
        return !is_open_ring(sampling, 0);
    return sampling->cut_sides ||
           mw_board_count_gaps(board) <= 4 + (board->columns + board->rows) / 25;
}
