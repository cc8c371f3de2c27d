#include "resizing.h"

#include "errors.h"
#include "maze/boundary.h"
#include "transfer.h"

#include <glib/gi18n.h>

/* Whether the maze reaches its right and bottom edges nearly all along, as a rectangle does. */
static gboolean fills_far_edges(const MwMaze *maze)
{
    const MwGrid *grid = maze->grid;
    guint floor = 0;
    for (guint row = 0; row < grid->rows; row++)
        floor += (guint)mw_maze_is_floor(maze, grid->row[row].first + grid->columns - 1);
    for (guint column = 0; column < grid->columns; column++)
        floor += (guint)mw_maze_is_floor(maze, grid->row[grid->rows - 1].first + column);
    return 4 * floor > 3 * (grid->rows + grid->columns);
}

/* Added tiles are walls. Added cells are floor in a rectangular maze, and solid in a shaped one. */
static void copy_outline(const MwMazeMap *map)
{
    const gboolean extends = !mw_maze_has_tiles(map->from) && fills_far_edges(map->from);
    MW_FOR_EACH_FLOOR_CELL (cell, map->to) {
        const MwCell source = mw_map_source(map, cell);
        if (source == MW_NO_CELL ? !extends : !mw_maze_is_floor(map->from, source))
            map->to->cells[cell] = MW_SOLID;
    }
    if (mw_maze_has_tiles(map->to))
        mw_maze_join_tiles(map->to);
}

/* An opening that is no longer in the border follows the right or bottom edge, however far. */
static MwEdge find_end(const MwMazeMap *map, MwEnd end)
{
    const MwMaze *resized = map->to;
    const MwEdge gap = mw_maze_end_gap(map->from, end);
    const guint side = gap != MW_NO_EDGE ? mw_edge_side(gap) : MW_NO_SIDE;
    const MwPosition last = {(int)resized->grid->columns - 1, (int)resized->grid->rows - 1};
    MwPosition at = mw_grid_locate(map->from->grid, mw_maze_end_cell(map->from, end));
    at = (MwPosition){MIN(at.column, last.column), MIN(at.row, last.row)};
    if (gap && !mw_side_can_be_gap(resized, mw_edge(mw_grid_cell(resized->grid, at), side)))
        at = (MwPosition){side == MW_EAST ? last.column : at.column,
                          side == MW_SOUTH ? last.row : at.row};
    const MwEdge place = mw_edge(mw_grid_cell(resized->grid, at), side);
    if (!mw_maze_has_tiles(resized) && !mw_maze_is_floor(resized, mw_edge_cell(place)))
        return MW_NO_EDGE;
    return !gap || mw_side_can_be_gap(resized, place) ? place : MW_NO_EDGE;
}

MwMaze *mw_maze_resize(const MwMaze *maze, MwSize size, guint64 seed, const MwProgress *progress,
                       GError **error)
{
    if (!mw_grid_has_square_cells(maze->grid)) {
        g_set_error_literal(error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
                            _("Only a maze of squares or tiles can be resized"));
        return NULL;
    }
    g_autoptr(MwMaze) resized = mw_maze_new_sized(maze->grid->kind, size, error);
    if (!resized)
        return NULL;
    const MwMazeMap map = {
        .from = maze, .to = resized, .motion = MW_NO_MOTION, .keeps_positions = TRUE};
    copy_outline(&map);
    if (!mw_transfer_maze(map, (MwTransfer){.find_end = find_end, .seed = seed}, progress, error))
        return NULL;
    return g_steal_pointer(&resized);
}
