#include "boundary.h"

#include "mesh/mesh.h"

gboolean mw_maze_includes(const MwMaze *maze, MwCell cell)
{
    return mw_maze_has_tiles(maze) ? mw_grid_contains(maze->grid, cell)
                                   : mw_maze_is_floor(maze, cell);
}

gboolean mw_side_faces_picture(const MwMaze *maze, MwEdge edge)
{
    return maze->layer && mw_maze_is_covered(maze, mw_edge_cell(mw_grid_twin(maze->grid, edge)));
}

gboolean mw_side_can_be_gap(const MwMaze *maze, MwEdge edge)
{
    if (maze->grid->mesh)
        return mw_mesh_has_gap(maze->grid->mesh, edge) || mw_side_faces_picture(maze, edge);
    return !mw_maze_includes(maze, mw_edge_cell(mw_grid_twin(maze->grid, edge)));
}

typedef struct {
    const MwMaze *maze;
    MwPoint point;
    double reach;
    MwEdge nearest;
} GapSearch;

static void search_span(MwCell first, MwCell end, gpointer data)
{
    GapSearch *search = data;
    const MwMaze *maze = search->maze;
    for (MwCell cell = first; cell < end; cell++) {
        MW_FOR_EACH_SIDE (side,
                          mw_maze_includes(maze, cell) ? mw_grid_all_sides(maze->grid, cell) : 0) {
            const MwEdge edge = mw_edge(cell, side);
            const double distance =
                mw_side_can_be_gap(maze, edge)
                    ? mw_point_distance(search->point, mw_grid_side_middle(maze->grid, edge))
                    : HUGE_VAL;
            search->nearest = distance < search->reach ? edge : search->nearest;
            search->reach = MIN(search->reach, distance);
        }
    }
}

MwEdge mw_gap_near(const MwMaze *maze, MwPoint point, double reach)
{
    GapSearch search = {maze, point, reach, MW_NO_EDGE};
    maze->grid->type->spans(maze->grid, mw_rect_around(point, 2 * reach, 2 * reach), search_span,
                            &search);
    return search.nearest;
}

typedef struct {
    const MwMaze *maze;
    const guint8 *taken;
} FloorSearch;

static gboolean is_free_floor(const FloorSearch *search, MwCell cell)
{
    return mw_maze_is_floor(search->maze, cell) && !(search->taken && search->taken[cell]);
}

static gboolean can_stand_in(MwCell cell, gconstpointer data)
{
    const FloorSearch *search = data;
    return is_free_floor(search, cell) && !mw_mesh_is_connector(search->maze->grid, cell);
}

MwCell mw_floor_near(const MwMaze *maze, MwPoint point, double reach, const guint8 *taken)
{
    const FloorSearch search = {maze, taken};
    const MwCell own = mw_grid_cell_at(maze->grid, point);
    if (is_free_floor(&search, own))
        return own;
    return mw_grid_find_nearest(maze->grid, point, reach, can_stand_in, &search);
}

gboolean mw_maze_covers(const MwMaze *maze, MwPoint point)
{
    return mw_maze_includes(maze, mw_grid_cell_at(maze->grid, point));
}

/* By the order of indices that grid.h states, the last cell's last neighbour is outside. */
static MwEdge find_outer_side(const MwMaze *maze)
{
    MwCell last = maze->grid->slots - 1;
    while (!mw_maze_includes(maze, last))
        last--;
    guint outermost = 0;
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(maze->grid, last)) {
        if (mw_grid_neighbour(maze->grid, last, side) >
            mw_grid_neighbour(maze->grid, last, outermost))
            outermost = side;
    }
    return mw_edge(last, outermost);
}

/* Returns the next side along the boundary. It turns about the side's far corner through the
 * outside, so that a hole which touches the outside only at a corner is not entered. */
static MwEdge follow(const MwMaze *maze, MwEdge edge)
{
    do
        edge = mw_links_previous(&maze->grid->links, mw_grid_twin(maze->grid, edge));
    while (!mw_maze_includes(maze, mw_edge_cell(mw_grid_twin(maze->grid, edge))));
    return mw_grid_twin(maze->grid, edge);
}

static MwBoundary list_gaps(const MwMaze *maze)
{
    const MwMesh *mesh = maze->grid->mesh;
    const MwBoundary boundary = {g_array_new(FALSE, FALSE, sizeof(MwEdge)), mesh->bounds,
                                 g_array_new(FALSE, FALSE, sizeof(double))};
    const GArray *ring = mesh->border->pdata[0];
    const MwBorderPoint *points = (void *)ring->data;
    for (guint first = 0, end = 0; first < ring->len; first = end) {
        while (end < ring->len && points[end].gap == points[first].gap)
            end++;
        if (!mw_maze_is_floor(maze, mw_edge_cell(points[first].gap)))
            continue;
        const double roughness =
            mw_mesh_roughness(mesh, (first + end) / 2) + (points[first].on_bridge ? 2 : 0);
        g_array_append_val(boundary.edges, points[first].gap);
        g_array_append_val(boundary.roughness, roughness);
    }
    return boundary;
}

MwBoundary mw_boundary_trace(const MwMaze *maze)
{
    if (maze->grid->mesh)
        return list_gaps(maze);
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
    g_clear_pointer(&boundary->roughness, g_array_unref);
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
    if (mw_side_faces_picture(maze, edge))
        return 0;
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
