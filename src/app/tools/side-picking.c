/* Finds the side of a cell that a click or a drag aims at. */
#include "tools.h"

#include "boundary.h"
#include "cell-window.h"

/* This is less than the distance from a wall's line to the middles of the walls that branch off it,
 * so a drag along a wall leaves those alone. */
#define PASSING_REACH 0.3
#define OUTSIDE_REACH 0.6

MwEdge mw_side_clicked(const MwMaze *maze, MwPoint point)
{
    const MwCell cell = mw_grid_cell_at(maze->grid, point);
    if (mw_maze_is_floor(maze, cell))
        return mw_grid_nearest_side(maze->grid, cell, point);
    return mw_gap_near(maze, point, OUTSIDE_REACH);
}

MwEdge mw_side_passed(const MwMaze *maze, MwPoint point)
{
    const MwEdge edge = mw_side_clicked(maze, point);
    return edge && mw_point_distance(point, mw_grid_side_middle(maze->grid, edge)) < PASSING_REACH
               ? edge
               : MW_NO_EDGE;
}

MwEdge mw_gap_near(const MwMaze *maze, MwPoint point, double reach)
{
    g_auto(MwCellWindow) window =
        mw_cell_window_new(maze->grid, mw_rect_around(point, 2 * reach, 2 * reach));
    MwEdge nearest = MW_NO_EDGE;
    MW_FOR_EACH_WINDOW_CELL (cell, &window) {
        MW_FOR_EACH_SIDE (side, mw_maze_is_floor(maze, cell) || mw_maze_has_tiles(maze)
                                    ? mw_grid_all_sides(maze->grid, cell)
                                    : 0) {
            const MwEdge edge = mw_edge(cell, side);
            const double distance = mw_point_distance(point, mw_grid_side_middle(maze->grid, edge));
            if (distance < reach && mw_side_can_be_gap(maze, edge)) {
                reach = distance;
                nearest = edge;
            }
        }
    }
    return nearest;
}
