#include "border.h"

#include "mesh/mesh.h"

/* No segment of an outline is longer than this, so a point further from the area cannot affect
 * it. */
#define LONGEST_SEGMENT 8

static double outward_shift(const MwGrid *grid, double width)
{
    return MAX(0, width / 2 - MW_BORDER_REACH * grid->type->clearance);
}

double mw_border_overhang(const MwGrid *grid, double width)
{
    return width / 2 + outward_shift(grid, width);
}

static const MwBorderPoint *border_point(const GArray *ring, guint index)
{
    return &g_array_index(ring, MwBorderPoint, index % ring->len);
}

static MwPoint point_at(const GArray *ring, guint index)
{
    return mw_spot_point(border_point(ring, index)->at);
}

static gboolean is_open(const MwMaze *maze, const GArray *ring, guint index)
{
    const MwEdge gap = border_point(ring, index)->gap;
    return gap != MW_NO_EDGE && mw_maze_is_open(maze, gap);
}

/* Returns a point of the border moved outward by `shift`. Next to an open gap it also moves away
 * from the gap, so that a wide line does not narrow it. */
static MwPoint shifted_point(const MwMaze *maze, const GArray *ring, guint index, double shift)
{
    const MwPoint point = point_at(ring, index);
    const MwPoint in = mw_point_direction(point_at(ring, index + ring->len - 1), point);
    const MwPoint on = mw_point_direction(point, point_at(ring, index + 1));
    const MwPoint along = mw_point_with_length(mw_point_advance(in, on, 1), 1);
    const int away = is_open(maze, ring, index + ring->len - 1) - is_open(maze, ring, index);
    return mw_point_advance(mw_point_advance(point, (MwPoint){along.y, -along.x}, shift), along,
                            away * shift);
}

static gboolean is_drawn(const MwMaze *maze, const GArray *ring, guint index, gboolean bridges,
                         MwRect area)
{
    return border_point(ring, index)->on_bridge == bridges && !is_open(maze, ring, index) &&
           mw_rect_overlaps(area,
                            mw_rect_between(point_at(ring, index), point_at(ring, index + 1)));
}

static void stroke_ring(MwPath *path, const MwMaze *maze, const GArray *ring, gboolean bridges,
                        MwRect area)
{
    const double shift = outward_shift(maze->grid, path->pen.width);
    guint start = 0;
    while (start < ring->len && is_drawn(maze, ring, start, bridges, area))
        start++;
    gboolean down = FALSE;
    for (guint i = start; i < start + ring->len; i++) {
        const gboolean was_down = down;
        down = is_drawn(maze, ring, i, bridges, area);
        if (down && !was_down)
            mw_path_move(path, shifted_point(maze, ring, i, shift));
        if (down)
            mw_path_to(path, shifted_point(maze, ring, i + 1, shift));
    }
}

void mw_stroke_border(MwPath *path, const MwMaze *maze, gboolean bridges, MwRect area)
{
    const GPtrArray *rings = maze->grid->mesh->border;
    for (guint i = 0; i < rings->len; i++)
        stroke_ring(path, maze, rings->pdata[i], bridges, mw_rect_grow(area, path->pen.width));
}

/* Points far outside the area are clamped, to stay within Cairo's range of coordinates. */
static void fill_rings(MwPath *path, const GPtrArray *rings, MwRect area)
{
    const MwRect limits = mw_rect_grow(area, LONGEST_SEGMENT);
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        for (guint k = 0; k < ring->len; k++) {
            const MwPoint point = mw_ring_point(ring, k);
            (k ? mw_path_to : mw_path_move)(path,
                                            (MwPoint){CLAMP(point.x, limits.left, limits.right),
                                                      CLAMP(point.y, limits.top, limits.bottom)});
        }
        mw_path_close(path);
    }
}

void mw_fill_outline(MwPath *path, const MwMesh *mesh, MwRect area)
{
    g_autoptr(GPtrArray) rings = mw_mesh_outline(mesh);
    fill_rings(path, rings, area);
    if (mesh->notes.lettered)
        fill_rings(path, mesh->notes.bridges, area);
}
