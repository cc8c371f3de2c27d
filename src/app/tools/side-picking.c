/* Finds the side of a cell that a click or a drag aims at. */
#include "tools.h"

#include "maze/boundary.h"
#include "mesh/mesh.h"

/* This is less than the distance from a wall's line to the middles of the walls that branch off it,
 * so a drag along a wall leaves those alone. */
#define PASSING_REACH 0.3
#define OUTSIDE_REACH 0.6

/* In a narrow diagonal neck, one visible door may be a chain of sides through connector cells. It
 * is shut if any of them is, so a click must go to the closed one. */
static MwEdge past_connectors(const MwMaze *maze, MwEdge edge)
{
    for (MwEdge next = edge; next != MW_NO_EDGE;) {
        if (!mw_maze_is_open(maze, next))
            return next;
        next = mw_mesh_leave_connector(maze->grid, next);
        if (mw_edge_cell(next) == mw_edge_cell(edge))
            break;
    }
    return edge;
}

MwEdge mw_side_clicked(const MwMaze *maze, MwPoint point)
{
    const MwCell cell = mw_grid_cell_at(maze->grid, point);
    if (mw_maze_is_covered(maze, cell))
        return MW_NO_EDGE;
    if (maze->grid->mesh && mw_mesh_find(maze->grid->mesh, cell))
        return past_connectors(maze, mw_mesh_pick_side(maze->grid->mesh, cell, point));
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
