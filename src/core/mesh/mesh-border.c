#include "mesh-border.h"

/* A segment this near to the ring of a bridge is a part of it. */
#define BRIDGE_TOLERANCE 0.005

typedef struct {
    MwBorderPoint start;
    MwSpot end;
    gboolean used;
} Stretch;

typedef struct {
    GArray *stretches;
    MwSpotLists starts;
} Tracer;

static void add_stretch(Tracer *tracer, Stretch stretch)
{
    mw_spot_lists_add(&tracer->starts, stretch.start.at);
    g_array_append_val(tracer->stretches, stretch);
}

static void add_stretches(Tracer *tracer, const MwMesh *mesh, const MwMeshCell *cell)
{
    for (guint32 i = 0; i < cell->count; i++) {
        const MwMeshCorner *corner = mw_mesh_corner(mesh, cell, i);
        const MwEdge gap =
            corner->side == MW_NO_SIDE ? MW_NO_EDGE : mw_edge(cell->cell, corner->side);
        if (corner->beyond == MW_NO_CELL)
            add_stretch(tracer,
                        (Stretch){{corner->at, gap}, mw_mesh_corner(mesh, cell, i + 1)->at});
    }
}

static const Stretch *take_stretch(const Tracer *tracer, MwSpot from)
{
    for (guint32 i = mw_spot_lists_first(&tracer->starts, from); i != MW_NO_SPOT;
         i = mw_spot_lists_next(&tracer->starts, i)) {
        Stretch *stretch = &g_array_index(tracer->stretches, Stretch, i);
        if (!stretch->used) {
            stretch->used = TRUE;
            return stretch;
        }
    }
    return NULL;
}

static gboolean trace_ring(const Tracer *tracer, MwMesh *mesh, MwSpot start)
{
    g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(MwBorderPoint));
    MwSpot at = start;
    gboolean topmost = FALSE;
    for (const Stretch *stretch; (stretch = take_stretch(tracer, at)); at = stretch->end) {
        g_array_append_val(ring, stretch->start);
        topmost |= mw_spot_point(at).y < mesh->bounds.top;
        mesh->bounds = mw_rect_include(mesh->bounds, mw_spot_point(at));
    }
    if (ring->len > 0)
        g_ptr_array_insert(mesh->border, topmost ? 0 : -1, g_steal_pointer(&ring));
    return mw_spot_equal(at, start);
}

static gboolean runs_along(const GArray *bridge, MwPoint point)
{
    for (guint i = 0; i < bridge->len; i++) {
        if (mw_segment_distance(mw_ring_point(bridge, i), mw_ring_point(bridge, i + 1), point) <
            BRIDGE_TOLERANCE)
            return TRUE;
    }
    return FALSE;
}

static void mark_bridge(GArray *ring, const GArray *bridge)
{
    const MwRect bounds = mw_rect_grow(mw_polyline_bounds(bridge), BRIDGE_TOLERANCE);
    for (guint i = 0; i < ring->len; i++) {
        MwBorderPoint *point = &g_array_index(ring, MwBorderPoint, i);
        const MwPoint middle = mw_point_between(
            mw_spot_point(point->at),
            mw_spot_point(g_array_index(ring, MwBorderPoint, (i + 1) % ring->len).at), 0.5);
        point->on_bridge |= mw_rect_contains(bounds, middle) && runs_along(bridge, middle);
    }
}

gboolean mw_mesh_trace_border(MwMesh *mesh)
{
    g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));

    Tracer tracer = {stretches, mw_spot_lists_new(0)};
    for (guint i = 0; i < mesh->cells->len; i++)
        add_stretches(&tracer, mesh, &g_array_index(mesh->cells, MwMeshCell, i));
    mesh->border = mw_polylines_new();
    mesh->bounds = MW_EMPTY_RECT;
    gboolean closed = TRUE;
    for (guint i = 0; closed && i < stretches->len; i++)
        closed = trace_ring(&tracer, mesh, g_array_index(stretches, Stretch, i).start.at);
    mw_spot_lists_clear(&tracer.starts);
    for (guint i = 0; i < mesh->border->len; i++) {
        for (guint k = 0; k < mesh->notes.bridges->len; k++)
            mark_bridge(mesh->border->pdata[i], mesh->notes.bridges->pdata[k]);
    }
    return closed && mw_rect_width(mesh->bounds) > 0 && mw_rect_height(mesh->bounds) > 0;
}
