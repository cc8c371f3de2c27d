#include "mesh-corridors.h"

#include "geometry/region.h"
#include "mesh/mesh.h"
#include "paint/flat-painter.h"
#include "wall-strokes.h"

/* GEOS takes more than linear time, so a large area goes in pieces this wide. */
#define PIECE 24.0
#define TOLERANCE 0.004

static MwRegion *find_corridors(const MwPath *path, const MwMaze *maze, const MwRegion *outline,
                                double inset, MwRect piece)
{
    g_autoptr(MwRegion) rect = mw_region_new_rect(piece);
    g_autoptr(MwRegion) floor = mw_region_intersect(outline, rect);
    if (mw_region_count_parts(floor) == 0)
        return g_steal_pointer(&floor);
    g_autoptr(GPtrArray) lines = mw_polylines_new();
    MwFlatPainter recorder = mw_flat_recorder(path->painter, PIECE, lines);
    MwPath walls = mw_path_begin(&recorder.painter, (MwPen){.width = inset}, maze->grid);
    mw_stroke_walls(&walls, maze, mw_rect_grow(piece, 2 * inset));
    mw_path_end(&walls);
    g_autoptr(MwRegion) solid = mw_region_new_around(lines, inset, TRUE);
    return mw_region_subtract(floor, solid);
}

/* Returns the ends of each segment of the open gaps. */
static GArray *list_openings(const MwMaze *maze)
{
    const GPtrArray *rings = maze->grid->mesh->border;
    GArray *openings = mw_polyline_new();
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        const MwBorderPoint *points = (void *)ring->data;
        for (guint k = 0; k < ring->len; k++) {
            if (points[k].gap == MW_NO_EDGE || !mw_maze_is_open(maze, points[k].gap))
                continue;
            mw_polyline_add(openings, mw_spot_point(points[k].at));
            mw_polyline_add(openings, mw_spot_point(points[(k + 1) % ring->len].at));
        }
    }
    return openings;
}

static gboolean is_edge(MwPoint middle, MwRect piece, const GArray *openings)
{
    for (guint i = 0; i < openings->len; i += 2) {
        if (mw_segment_distance(mw_ring_point(openings, i), mw_ring_point(openings, i + 1),
                                middle) < TOLERANCE)
            return FALSE;
    }
    return mw_rect_contains(mw_rect_grow(piece, -TOLERANCE / 4), middle);
}

static void trace_ring(MwPath *path, const GArray *ring, MwRect piece, const GArray *openings)
{
    gboolean down = FALSE;
    for (guint i = 0; i < ring->len; i++) {
        const MwPoint from = mw_ring_point(ring, i);
        const MwPoint to = mw_ring_point(ring, i + 1);
        const gboolean was_down = down;
        down = path->pen.width == 0 || is_edge(mw_point_between(from, to, 0.5), piece, openings);
        if (down && !was_down)
            mw_path_move(path, from);
        if (down)
            mw_path_to(path, to);
    }
}

void mw_trace_mesh_corridors(MwPath *path, const MwMaze *maze, double inset, MwRect area)
{
    g_autoptr(GPtrArray) border = mw_mesh_outline(maze->grid->mesh);
    g_autoptr(MwRegion) outline = mw_region_new_filled(border);
    g_autoptr(GArray) openings = list_openings(maze);
    /* The arbitrary amount keeps the pieces' edges from coinciding with those of the corridors. */
    const MwRect whole = mw_rect_grow(mw_rect_intersect(area, maze->grid->mesh->bounds), 0.437);
    for (int down = 0; down * PIECE < mw_rect_height(whole); down++) {
        for (int across = 0; across * PIECE < mw_rect_width(whole) && !path->painter->stopped;
             across++) {
            const MwPoint corner = {whole.left + across * PIECE, whole.top + down * PIECE};
            const MwRect piece =
                mw_rect_grow(mw_rect_intersect(whole, (MwRect){corner.x, corner.y, corner.x + PIECE,
                                                               corner.y + PIECE}),
                             path->pen.width == 0 ? 0.2 : 0);
            g_autoptr(MwRegion) corridors = find_corridors(path, maze, outline, inset, piece);
            GError **error = path->painter->error;
            if (!mw_regions_check(error && !*error ? error : NULL))
                path->painter->stopped = TRUE;
            g_autoptr(GPtrArray) rings = mw_region_rings(corridors);
            for (guint i = 0; i < rings->len; i++)
                trace_ring(path, rings->pdata[i], piece, openings);
            mw_path_flush(path);
        }
    }
}
