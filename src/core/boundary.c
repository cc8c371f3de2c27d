#include "boundary.h"

static gboolean is_inside(const MwMaze *maze, MwCell cell)
{
    return mw_maze_has_tiles(maze) ? mw_grid_contains(maze->grid, cell)
                                   : mw_maze_is_floor(maze, cell);
}

gboolean mw_side_can_be_gap(const MwMaze *maze, MwEdge edge)
{
    return !is_inside(maze, mw_edge_cell(mw_grid_twin(maze->grid, edge)));
}

gboolean mw_maze_covers(const MwMaze *maze, MwPoint point)
{
    return is_inside(maze, mw_grid_cell_at(maze->grid, point));
}

/* By the order of indices that grid.h states, the last cell's last neighbour is outside. */
static MwEdge find_outer_side(const MwMaze *maze)
{
    MwCell last = maze->grid->slots - 1;
    while (!is_inside(maze, last))
        last--;
    guint outermost = 0;
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(maze->grid, last)) {
        if (mw_grid_neighbour(maze->grid, last, side) >
            mw_grid_neighbour(maze->grid, last, outermost))
            outermost = side;
    }
    return mw_edge(last, outermost);
}

/* Turns about the side's far corner through the outside, so that a hole which touches the outside
 * only at a corner is not taken for a part of it. */
static MwEdge follow(const MwMaze *maze, MwEdge edge)
{
    do
        edge = mw_links_previous(&maze->grid->links, mw_grid_twin(maze->grid, edge));
    while (!is_inside(maze, mw_edge_cell(mw_grid_twin(maze->grid, edge))));
    return mw_grid_twin(maze->grid, edge);
}

MwBoundary mw_boundary_trace(const MwMaze *maze)
{
    MwBoundary boundary = {g_array_new(FALSE, FALSE, sizeof(MwEdge)), MW_EMPTY_RECT};
    const MwEdge first = find_outer_side(maze);
    MwEdge edge = first;
    do {
        g_array_append_val(boundary.edges, edge);
        boundary.bounds = mw_grid_include_side(maze->grid, boundary.bounds, edge);
        edge = follow(maze, edge);
    } while (edge != first);
    return boundary;
}

void mw_boundary_clear(MwBoundary *boundary)
{
    g_clear_pointer(&boundary->edges, g_array_unref);
}

MwRect mw_floor_bounds(const MwMaze *maze)
{
    const MwGrid *grid = maze->grid;
    const MwRect bounds = mw_maze_has_tiles(maze)
                              ? grid->bounds
                              : grid->type->bounds_without(grid, maze->cells, MW_SOLID);
    return bounds.left < bounds.right ? bounds : grid->bounds;
}

double mw_room_outside(const MwMaze *maze, MwEdge edge, double half_width, double wanted)
{
    const double step = 0.125;
    const MwPoint start = mw_grid_side_middle(maze->grid, edge);
    const MwPoint out = mw_grid_side_normal(maze->grid, edge);
    for (guint i = 1; i * step <= wanted; i++) {
        const MwPoint ahead = mw_point_advance(start, out, i * step);
        for (int lane = -1; lane <= 1; lane++) {
            if (mw_maze_covers(
                    maze, mw_point_advance(ahead, (MwPoint){-out.y, out.x}, lane * half_width)))
                return (i - 1) * step;
        }
    }
    return wanted;
}
