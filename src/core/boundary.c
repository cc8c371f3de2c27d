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

/* An arc may bulge past its ends. */
static MwRect include_side(MwRect bounds, const MwGrid *grid, MwEdge edge)
{
    MwPoint ends[2];
    mw_grid_side_ends(grid, edge, ends);
    bounds = mw_rect_include(mw_rect_include(bounds, ends[0]), ends[1]);
    const double radius = mw_point_length(ends[0]);
    if (!grid->type->polar || fabs(radius - mw_point_length(ends[1])) > 0.5)
        return bounds;
    if (ends[0].x * ends[1].x < 0)
        bounds = mw_rect_include(bounds, (MwPoint){0, copysign(radius, ends[0].y + ends[1].y)});
    if (ends[0].y * ends[1].y < 0)
        bounds = mw_rect_include(bounds, (MwPoint){copysign(radius, ends[0].x + ends[1].x), 0});
    return bounds;
}

/* Beyond the last cell's last neighbour there are only later cells, so that side is outermost. */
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
        boundary.bounds = include_side(boundary.bounds, maze->grid, edge);
        edge = follow(maze, edge);
    } while (edge != first);
    return boundary;
}

void mw_boundary_clear(MwBoundary *boundary)
{
    g_clear_pointer(&boundary->edges, g_array_unref);
}

static MwRect include_cell(MwRect bounds, const MwGrid *grid, MwCell cell)
{
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell))
        bounds = include_side(bounds, grid, mw_edge(cell, side));
    return bounds;
}

static MwRect include_ring(MwRect bounds, const MwMaze *maze, MwRow ring)
{
    for (MwCell cell = ring.first; cell < ring.first + ring.length; cell++) {
        if (mw_maze_is_floor(maze, cell) &&
            mw_maze_inner_sides(maze, cell) != mw_grid_all_sides(maze->grid, cell))
            bounds = include_cell(bounds, maze->grid, cell);
    }
    return bounds;
}

static MwRect include_row(MwRect bounds, const MwMaze *maze, MwRow row)
{
    MwCell first = row.first;
    MwCell last = first + row.length - 1;
    while (first < last && !mw_maze_is_floor(maze, first))
        first++;
    while (first < last && !mw_maze_is_floor(maze, last))
        last--;
    if (!mw_maze_is_floor(maze, first))
        return bounds;
    return include_cell(include_cell(bounds, maze->grid, first), maze->grid, last);
}

MwRect mw_floor_bounds(const MwMaze *maze)
{
    const MwGrid *grid = maze->grid;
    MwRect bounds = MW_EMPTY_RECT;
    for (guint row = mw_maze_has_tiles(maze) ? 0 : grid->rows; row-- > 0;) {
        if (!grid->type->polar)
            bounds = include_row(bounds, maze, grid->row[row]);
        else if (MIN(MIN(-bounds.left, -bounds.top), MIN(bounds.right, bounds.bottom)) < row + 1)
            bounds = include_ring(bounds, maze, grid->row[row]);
    }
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
