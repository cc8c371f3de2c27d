/* From tiles to a maze: a square one where they fit a lattice, else tile for tile. */
#include "readers.h"

static const MwPosition steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
static const MwPosition nowhere = {-1, -1};

/* The board as cells, walls and posts. */
typedef struct {
    const MwBoard *board;
    MwTile wall;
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
           mw_board_row(lattice.board, (guint)at.row)[at.column] != lattice.wall;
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

guint mw_board_count_gaps(const MwBoard *board, MwTile wall, MwPosition gaps[2])
{
    guint count = 0;
    for (guint row = 0; row < board->rows; row++) {
        const guint stride = row == 0 || row + 1 == board->rows ? 1 : MAX(board->columns - 1, 1);
        for (guint column = 0; column < board->columns; column += stride) {
            if (mw_board_row(board, row)[column] != wall && count++ < 2)
                gaps[count - 1] = (MwPosition){(int)column, (int)row};
        }
    }
    return count;
}

static gboolean has_all(Lattice lattice, guint first, gboolean open)
{
    for (guint row = first; row < lattice.board->rows; row += 2) {
        const guint8 *tiles = mw_board_row(lattice.board, row);
        guint8 exceptions = 0;
        for (guint column = first; column < lattice.board->columns; column += 2)
            exceptions |= (tiles[column] == lattice.wall) == open;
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

/* An outline leaves cells solid. Floor that leads to one is a gap, of which a maze needs two. */
static gboolean is_outline(Lattice lattice)
{
    guint stubs = 0;
    gboolean has_floor = FALSE;
    for (MwPosition at = {0}; (guint)at.row < lattice.board->rows; at.row++) {
        for (at.column = 0; (guint)at.column < lattice.board->columns; at.column++) {
            if (!is_open(lattice, at))
                continue;
            has_floor = TRUE;
            const guint beside = is_cell(lattice, at) ? 2 : count_floor_beside(lattice, at);
            if (beside == 0 || (beside == 1 && ++stubs > MW_ENDS))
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

MwLattice mw_board_lattice(const MwBoard *board, MwTile wall)
{
    if (board->columns % 2 == 0 || board->rows % 2 == 0)
        return MW_LATTICE_NONE;
    if (fits((Lattice){board, wall, 1}))
        return MW_LATTICE_BORDERED;
    return fits((Lattice){board, wall, 0}) ? MW_LATTICE_BORDERLESS : MW_LATTICE_NONE;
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

/* The cell at this tile, or the gap. */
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

static void take_two_gaps(MwMaze *maze)
{
    MwEdge gaps[MW_ENDS];
    guint count = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, maze->cells[cell] & ~mw_maze_inner_sides(maze, cell)) {
            if (count == MW_ENDS)
                return;
            gaps[count++] = mw_edge(cell, side);
        }
    }
    if (count < MW_ENDS)
        return;
    /* Within one cell too, the gap that comes first in the text is the entry. */
    const gboolean swapped = mw_edge_cell(gaps[0]) == mw_edge_cell(gaps[1]) &&
                             mw_edge_side(gaps[0]) != MW_NORTH && mw_edge_side(gaps[1]) == MW_WEST;
    maze->ends[MW_ENTRY] = gaps[swapped];
    maze->ends[MW_EXIT] = gaps[!swapped];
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
    if (!maze->ends[MW_ENTRY] && !maze->ends[MW_EXIT])
        take_two_gaps(maze);
    return maze;
}

static guint outward_side(const MwBoard *board, MwPosition at)
{
    for (guint side = 0; side < 4; side++) {
        if (!contains(board, step(at, side)))
            return side;
    }
    return MW_NO_SIDE;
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
    MwPosition gaps[2];
    const guint count = mw_board_count_gaps(board, MW_TILE_WALL, gaps);
    const gboolean walled = count <= MW_ENDS && MIN(board->columns, board->rows) > 2;
    const gboolean unmarked = markers[MW_ENTRY].row < 0 && markers[MW_EXIT].row < 0;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwPosition at = unmarked && walled && count == MW_ENDS ? gaps[end] : markers[end];
        if (at.row >= 0)
            mw_maze_set_end(maze, end,
                            mw_edge(mw_grid_cell(maze->grid, at),
                                    walled ? outward_side(board, at) : MW_NO_SIDE));
    }
    return maze;
}

MwMaze *mw_board_to_maze(const MwBoard *board, MwLattice lattice, GError **error)
{
    const MwPosition markers[] = {mw_board_find(board, MW_TILE_ENTRY),
                                  mw_board_find(board, MW_TILE_EXIT)};
    if (lattice == MW_LATTICE_NONE)
        return make_tiles(board, markers, error);
    return make_square((Lattice){board, MW_TILE_WALL, lattice == MW_LATTICE_BORDERED}, markers,
                       error);
}
