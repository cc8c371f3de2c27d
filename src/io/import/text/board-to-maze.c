/* Turns a board of tiles into a maze. If the tiles form a lattice, in which cells alternate with
 * walls and the posts at their corners, the result has square cells. Otherwise it is a tile
 * maze. */
#include "readers.h"

/* Open corners are closed only on boards this large. A smaller one may fit a lattice by chance. */
#define TELLING_SIDE 7U

static const MwPosition steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
static const MwPosition nowhere = {-1, -1};

/* The board as cells, walls and posts. */
typedef struct {
    const MwBoard *board;
    guint border; /* 1 if there is a border, and so the coordinate of the first cell */
} Lattice;

static MwPosition step(MwPosition at, guint side)
{
    return (MwPosition){at.column + steps[side].column, at.row + steps[side].row};
}

static inline gboolean contains(const MwBoard *board, MwPosition at)
{
    return (guint)at.column < board->columns && (guint)at.row < board->rows;
}

static inline gboolean is_open(Lattice lattice, MwPosition at)
{
    return contains(lattice.board, at) &&
           mw_board_row(lattice.board, (guint)at.row)[at.column] != MW_TILE_WALL;
}

static gboolean is_cell(Lattice lattice, MwPosition at)
{
    return (guint)at.column % 2 == lattice.border && (guint)at.row % 2 == lattice.border;
}

MwPosition mw_board_find(const MwBoard *board, MwTile tile)
{
    const guint8 *found = memchr(board->at, (int)tile, mw_board_area(board));
    if (!found)
        return nowhere;
    const gsize index = (gsize)(found - board->at);
    return (MwPosition){(int)(index % board->columns), (int)(index / board->columns)};
}

guint mw_board_count_on_edge(const MwBoard *board, guint8 byte)
{
    guint count = 0;
    for (guint row = 0; row < board->rows; row++) {
        const guint stride = row == 0 || row + 1 == board->rows ? 1 : MAX(board->columns - 1, 1);
        for (guint column = 0; column < board->columns; column += stride)
            count += mw_board_row(board, row)[column] == byte;
    }
    return count;
}

guint mw_board_count_gaps(const MwBoard *board)
{
    const gsize inside = (gsize)(MAX(board->columns, 2) - 2) * (MAX(board->rows, 2) - 2);
    return (guint)(mw_board_area(board) - inside) - mw_board_count_on_edge(board, MW_TILE_WALL);
}

static gboolean has_all(Lattice lattice, guint first, gboolean open)
{
    for (guint row = first; row < lattice.board->rows; row += 2) {
        const guint8 *tiles = mw_board_row(lattice.board, row);
        guint8 exceptions = 0;
        for (guint column = first; column < lattice.board->columns; column += 2)
            exceptions |= (tiles[column] == MW_TILE_WALL) == open;
        if (exceptions)
            return FALSE;
    }
    return TRUE;
}

/* How many of the two cells beside a wall are floor. */
static guint count_floor_beside(Lattice lattice, MwPosition at)
{
    const guint side = (guint)at.row % 2 == lattice.border ? MW_EAST : MW_NORTH;
    return (guint)(is_open(lattice, step(at, side)) + is_open(lattice, step(at, side + 2)));
}

static gboolean is_marker(Lattice lattice, MwPosition at)
{
    const guint8 tile = contains(lattice.board, at)
                            ? mw_board_row(lattice.board, (guint)at.row)[at.column]
                            : MW_TILE_WALL;
    return tile == MW_TILE_ENTRY || tile == MW_TILE_EXIT;
}

/* Returns how many endpoints an opening in a wall's place implies. That is 0 for a passage or for
 * the gap of a marked cell, and 1 for any other gap. An opening that can be neither gives more than
 * MW_ENDS. */
static guint count_ends_between(Lattice lattice, MwPosition at)
{
    const guint beside = count_floor_beside(lattice, at);
    if (beside != 1)
        return beside == 2 ? 0 : MW_ENDS + 1;
    guint side = (guint)at.row % 2 == lattice.border ? MW_EAST : MW_NORTH;
    side += is_open(lattice, step(at, side)) ? 2 : 0;
    /* A solid cell with floor cells all round it is an obstacle, and not the outside of an
     * outline. */
    gboolean lone = !is_marker(lattice, at);
    for (guint around = 0; around < 4; around++)
        lone &= is_open(lattice, step(step(step(at, side), around), around));
    return lone ? MW_ENDS + 1 : !is_marker(lattice, step(at, side ^ 2));
}

/* Whether the solid cells can be the outside of a shaped maze. Each opening toward a solid cell is
 * then a gap in the border, and there must be no more of those than endpoints. */
static gboolean is_outline(Lattice lattice)
{
    guint ends = 0;
    gboolean has_floor = FALSE;
    for (MwPosition at = {0}; (guint)at.row < lattice.board->rows; at.row++) {
        for (at.column = 0; (guint)at.column < lattice.board->columns; at.column++) {
            if (!is_open(lattice, at))
                continue;
            has_floor = TRUE;
            ends += is_cell(lattice, at) ? (guint)is_marker(lattice, at)
                                         : count_ends_between(lattice, at);
            if (ends > MW_ENDS)
                return FALSE;
        }
    }
    return has_floor;
}

static gboolean fits(Lattice lattice)
{
    if (MIN(lattice.board->columns, lattice.board->rows) <= 2 * lattice.border ||
        !has_all(lattice, !lattice.border, FALSE))
        return FALSE;
    for (MwTile marker = MW_TILE_ENTRY; marker <= MW_TILE_EXIT; marker++) {
        const MwPosition at = mw_board_find(lattice.board, marker);
        if (at.row >= 0 && !is_cell(lattice, at) && count_floor_beside(lattice, at) != 1)
            return FALSE;
    }
    return has_all(lattice, lattice.border, TRUE) || is_outline(lattice);
}

MwLattice mw_board_lattice(const MwBoard *board)
{
    if (board->columns % 2 == 0 || board->rows % 2 == 0)
        return MW_LATTICE_NONE;
    if (fits((Lattice){board, 1}))
        return MW_LATTICE_BORDERED;
    return fits((Lattice){board, 0}) ? MW_LATTICE_BORDERLESS : MW_LATTICE_NONE;
}

void mw_board_close_corners(MwBoard *board)
{
    const gssize width = board->columns;
    guint8 *const last = board->at + mw_board_area(board) - 1;
    guint8 *const corners[] = {board->at, board->at + width - 1, last - width + 1, last};
    const guint8 before[] = {*corners[0], *corners[1], *corners[2], *corners[3]};
    if (MIN(board->columns, board->rows) < TELLING_SIDE)
        return;
    *corners[0] = *corners[1] = *corners[2] = *last = MW_TILE_WALL;
    const gboolean closed = mw_board_lattice(board) == MW_LATTICE_BORDERED;
    for (guint i = 0; i < 4; i++) {
        /* A marker moves to the gap beside its corner, or else into the cell. */
        const gssize beside = i & 1 ? -1 : 1;
        const gssize below = i & 2 ? -width : width;
        const gssize gap = corners[i][beside] ? beside : corners[i][below] ? below : beside + below;
        if (!closed || before[i] == MW_TILE_ENTRY || before[i] == MW_TILE_EXIT)
            corners[i][closed ? gap : 0] = before[i];
    }
}

static void fill_cells(MwMaze *maze, Lattice lattice)
{
    for (guint row = 0; row < maze->grid->rows; row++) {
        guint8 *cells = maze->cells + maze->grid->row[row].first;
        for (guint column = 0; column < maze->grid->columns; column++) {
            const MwPosition at = {(int)(2 * column + lattice.border),
                                   (int)(2 * row + lattice.border)};
            const int sides = is_open(lattice, step(at, MW_NORTH)) << MW_NORTH |
                              is_open(lattice, step(at, MW_EAST)) << MW_EAST |
                              is_open(lattice, step(at, MW_SOUTH)) << MW_SOUTH |
                              is_open(lattice, step(at, MW_WEST)) << MW_WEST;
            cells[column] = is_open(lattice, at) ? (guint8)sides : MW_SOLID;
        }
    }
}

/* Returns the endpoint for a marker's tile, which is either a cell or a gap in the border. */
static MwEdge square_end(const MwMaze *maze, Lattice lattice, MwPosition at)
{
    guint side = MW_NO_SIDE;
    for (guint toward = 0; toward < 4 && !is_cell(lattice, at); toward++) {
        if (is_open(lattice, step(at, toward))) {
            at = step(at, toward);
            side = toward ^ 2;
        }
    }
    return mw_edge(mw_grid_cell(maze->grid, (MwPosition){at.column / 2, at.row / 2}), side);
}

/* Uses the unmarked gaps in the border as the missing endpoints, if their numbers are equal. */
static void take_gaps(MwMaze *maze)
{
    const guint missing = (guint)(!maze->ends[MW_ENTRY] + !maze->ends[MW_EXIT]);
    MwEdge gaps[MW_ENDS] = {0};
    guint count = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, maze->cells[cell] & ~mw_maze_inner_sides(maze, cell)) {
            if (cell == mw_maze_end_cell(maze, MW_ENTRY) || cell == mw_maze_end_cell(maze, MW_EXIT))
                continue;
            if (count == missing)
                return;
            gaps[count++] = mw_edge(cell, side);
        }
    }
    /* Within one cell too, the gap that comes first in the text is the entry. */
    const gboolean swapped = mw_edge_cell(gaps[0]) == mw_edge_cell(gaps[1]) &&
                             mw_edge_side(gaps[0]) != MW_NORTH && mw_edge_side(gaps[1]) == MW_WEST;
    for (MwEnd end = 0, taken = 0; count == missing && end < MW_ENDS; end++)
        maze->ends[end] = maze->ends[end] ? maze->ends[end] : gaps[taken++ != (guint)swapped];
}

static MwMaze *make_square(Lattice lattice, const MwPosition markers[MW_ENDS], GError **error)
{
    const MwSize size = {(lattice.board->columns + 1) / 2 - lattice.border,
                         (lattice.board->rows + 1) / 2 - lattice.border};
    MwMaze *maze = mw_maze_new_sized(MW_GRID_SQUARE, size, error);
    if (!maze)
        return NULL;
    fill_cells(maze, lattice);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (markers[end].row >= 0)
            maze->ends[end] = square_end(maze, lattice, markers[end]);
    }

    return maze;
}

static MwMaze *make_tiles(const MwBoard *board, const MwPosition markers[MW_ENDS], GError **error)
{
    MwMaze *maze = mw_maze_new_sized(MW_GRID_TILE, (MwSize){board->columns, board->rows}, error);
    if (!maze)
        return NULL;
    for (guint row = 0; row < board->rows; row++) {
        const guint8 *tiles = mw_board_row(board, row);
        guint8 *cells = maze->cells + maze->grid->row[row].first;
        for (guint column = 0; column < board->columns; column++)
            cells[column] = tiles[column] == MW_TILE_WALL ? MW_SOLID : 0;
    }
    mw_maze_join_tiles(maze);
    const gboolean walled =
        mw_board_count_gaps(board) <= MW_ENDS && MIN(board->columns, board->rows) > 2;
    MW_FOR_EACH_FLOOR_CELL (tile, maze) {
        const guint outward = walled ? mw_tile_frame_sides(maze, tile) : 0;
        const MwEdge end = mw_edge(tile, outward ? (guint)g_bit_nth_lsf(outward, -1) : MW_NO_SIDE);
        if (outward)
            mw_maze_set_open(maze, end, TRUE);
        for (MwEnd which = 0; which < MW_ENDS; which++)
            maze->ends[which] =
                tile == mw_grid_cell(maze->grid, markers[which]) ? end : maze->ends[which];
    }
    return maze;
}

MwMaze *mw_board_to_maze(const MwBoard *board, MwLattice lattice, GError **error)
{
    const MwPosition markers[] = {mw_board_find(board, MW_TILE_ENTRY),
                                  mw_board_find(board, MW_TILE_EXIT)};
    MwMaze *maze =
        lattice == MW_LATTICE_NONE
            ? make_tiles(board, markers, error)
            : make_square((Lattice){board, lattice == MW_LATTICE_BORDERED}, markers, error);
    if (maze && (!maze->ends[MW_ENTRY] || !maze->ends[MW_EXIT]))
        take_gaps(maze);
    return maze;
}
