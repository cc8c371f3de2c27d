#include "tiling.h"

#include "boundary.h"

#include <string.h>

#define ON_SOLUTION 0x80U

static MwPosition marker_position(const MwTiling *tiling, MwEnd end)
{
    static const MwPosition outward[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const MwMaze *maze = tiling->maze;
    const MwPosition at = mw_grid_locate(maze->grid, mw_maze_end_cell(maze, end));
    if (mw_maze_has_tiles(maze))
        return at;
    const MwEdge gap = mw_maze_end_gap(maze, end);
    const MwPosition cell = {2 * at.column + 1 - (int)tiling->trim,
                             2 * at.row + 1 - (int)tiling->trim};
    if (gap == MW_NO_EDGE)
        return cell;
    const MwPosition in_gap = {cell.column + outward[mw_edge_side(gap)].column,
                               cell.row + outward[mw_edge_side(gap)].row};
    return (guint)in_gap.column < tiling->columns && (guint)in_gap.row < tiling->rows ? in_gap
                                                                                      : cell;
}

static gboolean mark_solution(MwTiling *tiling, const GArray *solution, GError **error)
{
    const MwGrid *grid = tiling->maze->grid;
    guint8 *marks = tiling->on_solution = mw_new(guint8, grid->slots, error);
    if (!marks)
        return FALSE;
    for (guint i = 0; i < solution->len; i++) {
        const MwCell cell = g_array_index(solution, MwCell, i);
        marks[cell] |= ON_SOLUTION;
        if (i == 0)
            continue;
        const MwCell before = g_array_index(solution, MwCell, i - 1);
        const MwCell later = MAX(cell, before);
        marks[later] |= mw_side_bit(later - MIN(cell, before) == 1 ? MW_WEST : MW_NORTH);
    }
    return TRUE;
}

gboolean mw_tiling_init(MwTiling *tiling, const MwMaze *maze, gboolean border, gboolean markers,
                        const GArray *solution, GError **error)
{
    const MwGrid *grid = maze->grid;
    *tiling = (MwTiling){.maze = maze, .columns = grid->columns, .rows = grid->rows};
    if (grid->kind != MW_GRID_SQUARE && grid->kind != MW_GRID_TILE)
        return mw_fail(
            error, MW_ERROR_IMPOSSIBLE,
            _("A grid of text or tiles cannot hold a %s maze; json, svg, png and pdf can"),
            grid->type->choice.name);
    if (grid->kind == MW_GRID_SQUARE) {
        tiling->trim = !border;
        tiling->columns = 2 * (grid->columns - tiling->trim) + 1;
        tiling->rows = 2 * (grid->rows - tiling->trim) + 1;
    }
    for (MwEnd end = 0; end < MW_ENDS; end++)
        tiling->markers[end] = markers && maze->ends[end] != MW_NO_EDGE
                                   ? marker_position(tiling, end)
                                   : (MwPosition){-1, -1};
    return !solution || mark_solution(tiling, solution, error);
}

void mw_tiling_clear(MwTiling *tiling)
{
    g_clear_pointer(&tiling->on_solution, g_free);
}

/* A gap is open in only one of its two cells, so both are asked. */
static void read_wall_row(const guint8 *restrict cells, const guint8 *restrict above, guint columns,
                          guint8 *restrict tiles)
{
    for (gsize column = 0; column < columns; column++) {
        tiles[2 * column] = MW_TILE_WALL;
        tiles[2 * column + 1] = (cells[column] >> MW_NORTH | above[column] >> MW_SOUTH) & 1;
    }
    tiles[2 * (gsize)columns] = MW_TILE_WALL;
}

static void read_cell_row(const guint8 *restrict cells, guint columns, guint8 *restrict tiles)
{
    const guint8 *before = cells - 1;
    for (gsize column = 0; column < columns; column++) {
        tiles[2 * column] = (cells[column] >> MW_WEST | before[column] >> MW_EAST) & 1;
        tiles[2 * column + 1] = !(cells[column] & MW_SOLID);
    }
    tiles[2 * (gsize)columns] = cells[columns - 1] >> MW_EAST & 1;
}

static void read_square_row(const MwTiling *tiling, guint row, guint8 *tiles)
{
    const MwGrid *grid = tiling->maze->grid;
    const MwCell first = grid->row[0].first + row / 2 * grid->stride;
    const guint8 *cells = tiling->maze->cells + first;
    if (row % 2)
        read_cell_row(cells, grid->columns, tiles);
    else
        read_wall_row(cells, cells - grid->stride, grid->columns, tiles);
    for (gsize column = 0; tiling->on_solution && column < grid->columns; column++) {
        const guint8 mark = tiling->on_solution[first + column];
        if (row % 2 ? mark : mark & mw_side_bit(MW_NORTH))
            tiles[2 * column + 1] = MW_TILE_SOLUTION;
        if (row % 2 && mark & mw_side_bit(MW_WEST))
            tiles[2 * column] = MW_TILE_SOLUTION;
    }
    if (tiling->trim)
        memmove(tiles, tiles + 1, tiling->columns);
}

static void read_tile_row(const MwTiling *tiling, guint row, guint8 *tiles)
{
    const MwCell first = tiling->maze->grid->row[row].first;
    for (guint column = 0; column < tiling->columns; column++) {
        const gboolean solved = tiling->on_solution && tiling->on_solution[first + column];
        tiles[column] =
            (guint8)(solved ? MW_TILE_SOLUTION : mw_maze_is_floor(tiling->maze, first + column));
    }
}

void mw_tiling_read_row(const MwTiling *tiling, guint row, guint8 *tiles)
{
    if (mw_maze_has_tiles(tiling->maze))
        read_tile_row(tiling, row, tiles);
    else
        read_square_row(tiling, row + tiling->trim, tiles);
    for (MwEnd end = MW_ENDS; end-- > 0;) {
        if (tiling->markers[end].row == (int)row)
            tiles[tiling->markers[end].column] = (guint8)(MW_TILE_ENTRY + end);
    }
}

MwMaze *mw_maze_to_tiles(const MwMaze *maze, GError **error)
{
    g_auto(MwTiling) tiling = {0};
    if (!mw_tiling_init(&tiling, maze, TRUE, TRUE, NULL, error))
        return NULL;
    MwMaze *tiled = mw_maze_new_sized(MW_GRID_TILE, (MwSize){tiling.columns, tiling.rows}, error);
    if (!tiled)
        return NULL;
    g_autofree guint8 *tiles = g_new0(guint8, tiling.columns + 2);
    for (guint row = 0; row < tiling.rows; row++) {
        mw_tiling_read_row(&tiling, row, tiles);
        for (guint column = 0; column < tiling.columns; column++)
            tiled->cells[tiled->grid->row[row].first + column] = tiles[column] ? 0 : MW_SOLID;
    }
    mw_maze_join_tiles(tiled);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwCell tile = mw_grid_cell(tiled->grid, tiling.markers[end]);
        const MwEdge gap = mw_maze_end_gap(maze, end);
        const gboolean at_edge =
            tile && gap && mw_side_can_be_gap(tiled, mw_edge(tile, mw_edge_side(gap)));
        if (tile != MW_NO_CELL)
            mw_maze_set_end(tiled, end, mw_edge(tile, at_edge ? mw_edge_side(gap) : MW_NO_SIDE));
    }
    return tiled;
}
