#include "relief.h"

#include "triangulation.h"

static MwVertex vertex_at(MwPoint point, double height)
{
    return (MwVertex){point.x, point.y, height};
}

static GPtrArray *rings_of(const MwRegion *region)
{
    GPtrArray *rings = mw_region_rings(region);
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        for (guint k = 0; k < ring->len; k++) {
            MwPoint *point = &g_array_index(ring, MwPoint, k);
            *point = (MwPoint){mw_relief_round(point->x), mw_relief_round(point->y)};
        }
    }
    return rings;
}

/* Fails unless the triangles cover just the area of the rings, as where two of these cross. */
static gboolean add_face(GArray *facets, const GPtrArray *rings, double height, gboolean upward)
{
    g_autoptr(GArray) triangles = mw_triangulate(rings);
    const MwPoint *points = (void *)triangles->data;
    double left = 0;
    for (guint i = 0; i < rings->len; i++)
        left += mw_ring_area(rings->pdata[i]);
    for (guint i = 0; i < triangles->len; i += 3) {
        MwFacet facet;
        for (guint k = 0; k < 3; k++)
            facet.corners[upward ? k : 2 - k] = vertex_at(points[i + k], height);
        g_array_append_val(facets, facet);
        left -= mw_point_cross(mw_point_minus(points[i + 1], points[i]),
                               mw_point_minus(points[i + 2], points[i])) /
                2;
    }
    return left == 0;
}

static void add_sides(GArray *facets, const GPtrArray *rings, double foot, double top)
{
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        for (guint k = 0; k < ring->len; k++) {
            const MwPoint from = mw_ring_point(ring, k);
            const MwPoint to = mw_ring_point(ring, k + 1);
            const MwFacet side[] = {
                {{vertex_at(from, foot), vertex_at(to, foot), vertex_at(to, top)}},
                {{vertex_at(from, foot), vertex_at(to, top), vertex_at(from, top)}}};
            g_array_append_vals(facets, side, G_N_ELEMENTS(side));
        }
    }
}

GArray *mw_relief_new(MwTerrace plate, const MwTerrace *terraces, guint count)
{
    g_autoptr(GArray) facets = g_array_new(FALSE, FALSE, sizeof(MwFacet));
    g_autoptr(GPtrArray) floor = rings_of(plate.region);
    gboolean whole = add_face(facets, floor, 0, FALSE);
    add_sides(facets, floor, 0, plate.height);
    for (const MwTerrace *terrace = terraces; terrace < terraces + count; terrace++) {
        GPtrArray *rings = rings_of(terrace->region);
        add_sides(facets, rings, plate.height, terrace->height);
        whole = whole && add_face(facets, rings, terrace->height, TRUE);
        for (guint i = 0; i < rings->len; i++)
            mw_ring_orient(rings->pdata[i], mw_ring_area(rings->pdata[i]) < 0);
        g_ptr_array_extend_and_steal(floor, rings);
    }
    return whole && add_face(facets, floor, plate.height, TRUE) ? g_steal_pointer(&facets) : NULL;
}
