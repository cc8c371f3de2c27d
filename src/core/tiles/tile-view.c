#include "tile-view.h"

#include "layer/false-ends.h"
#include "maze/boundary.h"

#include <string.h>

#define ON_SOLUTION 0x80U
#define MOST_TILES 2e9

static MwPosition marker_position(const MwTileView *tile_view, MwEnd end)
{
    static const MwPosition outward[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const MwMaze *maze = tile_view->maze;
    const MwPosition at = mw_grid_locate(maze->grid, mw_maze_end_cell(maze, end));
    if (mw_maze_has_tiles(maze))
        return at;
    const MwEdge gap = mw_maze_end_gap(maze, end);
    const MwPosition cell = {2 * at.column + 1 - (int)tile_view->trim,
                             2 * at.row + 1 - (int)tile_view->trim};
    if (gap == MW_NO_EDGE)
        return cell;
    const MwPosition in_gap = {cell.column + outward[mw_edge_side(gap)].column,
                               cell.row + outward[mw_edge_side(gap)].row};
    return (guint)in_gap.column < tile_view->columns && (guint)in_gap.row < tile_view->rows ? in_gap
                                                                                            : cell;
}

static gboolean mark_solution(MwTileView *tile_view, const MwCellList *solution, GError **error)
{
    const MwGrid *grid = tile_view->maze->grid;
    guint8 *marks = tile_view->on_solution = mw_new(guint8, grid->slots, error);
    if (!marks)
        return FALSE;
    for (guint i = 0; i < solution->len; i++) {
        const MwCell cell = solution->at[i];
        marks[cell] |= ON_SOLUTION;
        if (i == 0)
            continue;
        const MwCell before = solution->at[i - 1];
        const MwCell later = MAX(cell, before);
        marks[later] |= mw_side_bit(later - MIN(cell, before) == 1 ? MW_WEST : MW_NORTH);
    }
    return TRUE;
}

gboolean mw_tile_view_init(MwTileView *tile_view, const MwMaze *maze, gboolean border,
                           gboolean markers, const MwCellList *solution, GError **error)
{
    const MwGrid *grid = maze->grid;
    *tile_view = (MwTileView){.maze = maze,
                              .columns = grid->columns,
                              .rows = grid->rows,
                              .widths = {1, 1},
                              .marks_ends = markers};
    if (grid->kind != MW_GRID_SQUARE && grid->kind != MW_GRID_TILE)
        return mw_fail(
            error, MW_ERROR_IMPOSSIBLE,
            _("A grid of text or tiles cannot hold a %s maze; json, svg, png and pdf can"),
            grid->type->choice.name);
    if (grid->kind == MW_GRID_SQUARE) {
        tile_view->trim = !border;
        tile_view->columns = 2 * (grid->columns - tile_view->trim) + 1;
        tile_view->rows = 2 * (grid->rows - tile_view->trim) + 1;
    }
    for (MwEnd end = 0; end < MW_ENDS; end++)
        tile_view->ends[end] =
            maze->ends[end] != MW_NO_EDGE && (solution || !mw_end_is_secret(maze, end))
                ? marker_position(tile_view, end)
                : (MwPosition){-1, -1};
    return !solution || mark_solution(tile_view, solution, error);
}

/* Maps a column or row of the plain view to the first one that it takes in the widened view. */
static guint widened(const MwTileView *tile_view, guint index)
{
    const guint *widths = tile_view->widths;
    return index / 2 * (widths[0] + widths[1]) + index % 2 * widths[tile_view->trim];
}

static guint narrowed(const MwTileView *tile_view, guint index)
{
    const guint *widths = tile_view->widths;
    return index / (widths[0] + widths[1]) * 2 +
           (index % (widths[0] + widths[1]) >= widths[tile_view->trim]);
}

static int middle_of(const MwTileView *tile_view, int index)
{
    return index < 0
               ? index
               : (int)(widened(tile_view, (guint)index) + widened(tile_view, (guint)index + 1)) / 2;
}

gboolean mw_tile_view_widen(MwTileView *tile_view, guint passage, guint wall, GError **error)
{
    tile_view->widths[0] = mw_maze_has_tiles(tile_view->maze) ? passage : wall;
    tile_view->widths[1] = passage;
    tile_view->columns = widened(tile_view, tile_view->columns);
    tile_view->rows = widened(tile_view, tile_view->rows);
    for (MwPosition *end = tile_view->ends; end < tile_view->ends + MW_ENDS; end++)
        *end = (MwPosition){middle_of(tile_view, end->column), middle_of(tile_view, end->row)};
    return (double)tile_view->columns * tile_view->rows <= MOST_TILES ||
           mw_fail(error, MW_ERROR_LIMIT, _("%u × %u tiles is past the limit of two billion"),
                   tile_view->columns, tile_view->rows);
}

void mw_tile_view_clear(MwTileView *tile_view)
{
    g_clear_pointer(&tile_view->on_solution, g_free);
}

/* A gap in the border is open only in its floor cell, so the cells on both sides are checked. */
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

static void read_square_row(const MwTileView *tile_view, guint row, guint8 *tiles)
{
    const MwGrid *grid = tile_view->maze->grid;
    const MwCell first = grid->row[0].first + row / 2 * grid->stride;
    const guint8 *cells = tile_view->maze->cells + first;
    if (row % 2)
        read_cell_row(cells, grid->columns, tiles);
    else
        read_wall_row(cells, cells - grid->stride, grid->columns, tiles);
    for (gsize column = 0; tile_view->on_solution && column < grid->columns; column++) {
        const guint8 mark = tile_view->on_solution[first + column];
        if (row % 2 ? mark : mark & mw_side_bit(MW_NORTH))
            tiles[2 * column + 1] = MW_TILE_SOLUTION;
        if (row % 2 && mark & mw_side_bit(MW_WEST))
            tiles[2 * column] = MW_TILE_SOLUTION;
    }
    if (tile_view->trim)
        memmove(tiles, tiles + 1, 2 * (gsize)grid->columns - 1);
}

static void read_tile_row(const MwTileView *tile_view, guint row, guint8 *tiles)
{
    const MwCell first = tile_view->maze->grid->row[row].first;
    for (guint column = 0; column < tile_view->maze->grid->columns; column++) {
        const gboolean solved = tile_view->on_solution && tile_view->on_solution[first + column];
        tiles[column] =
            (guint8)(solved ? MW_TILE_SOLUTION : mw_maze_is_floor(tile_view->maze, first + column));
    }
}

void mw_tile_view_read_row(const MwTileView *tile_view, guint row, guint8 *tiles)
{
    if (mw_maze_has_tiles(tile_view->maze))
        read_tile_row(tile_view, narrowed(tile_view, row), tiles);
    else
        read_square_row(tile_view, narrowed(tile_view, row) + tile_view->trim, tiles);
    for (guint column = tile_view->widths[0] + tile_view->widths[1] > 2 ? tile_view->columns : 0;
         column-- > 0;)
        tiles[column] = tiles[narrowed(tile_view, column)];
    for (MwEnd end = MW_ENDS; end-- > 0;) {
        if (tile_view->marks_ends && tile_view->ends[end].row == (int)row)
            tiles[tile_view->ends[end].column] = (guint8)(MW_TILE_ENTRY + end);
    }
}

MwMaze *mw_maze_to_tiles(const MwMaze *maze, GError **error)
{
    g_auto(MwTileView) tile_view = {0};
    if (!mw_tile_view_init(&tile_view, maze, TRUE, TRUE, NULL, error))
        return NULL;
    MwMaze *tiled =
        mw_maze_new_sized(MW_GRID_TILE, (MwSize){tile_view.columns, tile_view.rows}, error);
    if (!tiled)
        return NULL;
    g_autofree guint8 *tiles = g_new0(guint8, tile_view.columns + 2);
    for (guint row = 0; row < tile_view.rows; row++) {
        mw_tile_view_read_row(&tile_view, row, tiles);
        for (guint column = 0; column < tile_view.columns; column++)
            tiled->cells[tiled->grid->row[row].first + column] = tiles[column] ? 0 : MW_SOLID;
    }
    mw_maze_join_tiles(tiled);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwCell tile = mw_grid_cell(tiled->grid, tile_view.ends[end]);
        const MwEdge gap = mw_maze_end_gap(maze, end);
        const gboolean at_edge =
            tile && gap && mw_side_can_be_gap(tiled, mw_edge(tile, mw_edge_side(gap)));
        if (tile != MW_NO_CELL)
            mw_maze_set_end(tiled, end, mw_edge(tile, at_edge ? mw_edge_side(gap) : MW_NO_SIDE));
    }
    return tiled;
}

guint mw_tile_frame_sides(const MwMaze *maze, MwCell tile)
{
    const MwPosition at = mw_grid_locate(maze->grid, tile);
    return (guint)(at.row == 0) << MW_NORTH |
           (guint)(at.column + 1 == (int)maze->grid->columns) << MW_EAST |
           (guint)(at.row + 1 == (int)maze->grid->rows) << MW_SOUTH |
           (guint)(at.column == 0) << MW_WEST;
}

gboolean mw_maze_is_walled_by_tiles(const MwMaze *maze)
{
    const MwGrid *grid = maze->grid;
    for (guint row = 0; row < grid->rows && mw_maze_has_tiles(maze); row++) {
        const guint step = row == 0 || row + 1 == grid->rows ? 1 : MAX(grid->columns - 1, 1);
        for (guint column = 0; column < grid->columns; column += step) {
            const MwCell tile = grid->row[row].first + column;
            if (mw_maze_is_floor(maze, tile) &&
                (mw_tile_frame_sides(maze, tile) & ~(guint)maze->cells[tile]))
                return FALSE;
        }
    }
    return mw_maze_has_tiles(maze);
}

static MwCell within_ring(const MwMaze *maze, const MwMaze *ringed, MwCell tile)
{
    const MwPosition at = mw_grid_locate(maze->grid, tile);
    return mw_grid_cell(ringed->grid, (MwPosition){at.column + 1, at.row + 1});
}

MwMaze *mw_maze_add_wall_ring(const MwMaze *maze, GError **error)
{
    MwMaze *ringed = mw_maze_new_sized(
        MW_GRID_TILE, (MwSize){maze->grid->columns + 2, maze->grid->rows + 2}, error);
    if (!ringed)
        return NULL;
    memset(ringed->cells, MW_SOLID, ringed->grid->slots);
    MW_FOR_EACH_FLOOR_CELL (tile, maze)
        ringed->cells[within_ring(maze, ringed, tile)] = 0;
    mw_maze_join_tiles(ringed);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwEdge gap = mw_maze_end_gap(maze, end);
        if (maze->ends[end] == MW_NO_EDGE)
            continue;
        MwCell tile = within_ring(maze, ringed, mw_maze_end_cell(maze, end));
        tile = gap ? mw_grid_neighbour(ringed->grid, tile, mw_edge_side(gap)) : tile;
        mw_maze_set_solid(ringed, tile, FALSE);
        mw_maze_set_end(ringed, end, mw_edge(tile, gap ? mw_edge_side(gap) : MW_NO_SIDE));
    }
    return ringed;
}
