/* Extrudes polygons into a triangle mesh. The plate gets a bottom and sides. Each terrace gets a
 * top and sides, and is a hole in the plate's top. Faces and sides are made from the same rounded
 * rings, so the mesh is watertight as long as no two rings touch or cross. */
#include "relief.h"

#include "triangulation.h"

/* Rounding can make rings touch or cross. The regions are then shrunk by each of these amounts in
 * turn, in mm, until that stops. All are far below a printer's resolution. */
static const double trims[] = {0, 0.003, 0.007, 0.012, 0.019};

/* The most memory per facet: its array grows by doubling, and its 2D triangle is held as well. */
#define BYTES_A_FACET (5 * sizeof(MwFacet) / 2)

static MwVertex vertex_at(MwPoint point, double height)
{
    return (MwVertex){point.x, point.y, height};
}

static GPtrArray *rings_of(const MwRegion *region, double trim)
{
    g_autoptr(MwRegion) trimmed = trim > 0 ? mw_region_trim(region, trim) : NULL;
    GPtrArray *rings = mw_region_rings(trimmed ? trimmed : region);
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        for (guint k = 0; k < ring->len; k++) {
            MwPoint *point = &g_array_index(ring, MwPoint, k);
            *point = (MwPoint){mw_relief_round(point->x), mw_relief_round(point->y)};
        }
    }
    return rings;
}

/* Returns the number of triangles that Euler's formula gives for rings that do not touch. */
static guint count_triangles(const GPtrArray *rings)
{
    guint count = 0;
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        count += mw_ring_area(ring) > 0 ? ring->len - 2 : ring->len + 2;
    }
    return count;
}

/* Adds a horizontal face. Returns FALSE if rings cross (the triangles' area is then wrong) or touch
 * (there are then too few triangles), since the mesh would not be a manifold. */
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
    return left == 0 && triangles->len == 3 * count_triangles(rings);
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

/* Each corner of a ring adds two facets to a side, and about one to each of two faces. */
static gboolean check_memory(const GPtrArray *rings, GError **error)
{
    gsize corners = 0;
    for (guint i = 0; i < rings->len; i++)
        corners += ((const GArray *)rings->pdata[i])->len;
    return mw_check_memory(4 * corners, BYTES_A_FACET, error);
}

/* Returns NULL without setting an error if rings still touch or cross at this trim. */
static GArray *raise_terraces(MwTerrace plate, const MwTerrace *terraces, guint count, double trim,
                              GError **error)
{
    g_autoptr(GArray) facets = g_array_new(FALSE, FALSE, sizeof(MwFacet));
    g_autoptr(GPtrArray) floor = rings_of(plate.region, trim);
    if (!check_memory(floor, error) || !add_face(facets, floor, 0, FALSE))
        return NULL;
    add_sides(facets, floor, 0, plate.height);
    for (const MwTerrace *terrace = terraces; terrace < terraces + count; terrace++) {
        g_autoptr(GPtrArray) rings = rings_of(terrace->region, trim);
        if (!check_memory(rings, error))
            return NULL;
        add_sides(facets, rings, plate.height, terrace->height);
        if (!add_face(facets, rings, terrace->height, TRUE))
            return NULL;
        for (guint i = 0; i < rings->len; i++)
            mw_ring_orient(rings->pdata[i], mw_ring_area(rings->pdata[i]) < 0);
        g_ptr_array_extend_and_steal(floor, g_steal_pointer(&rings));
    }
    return add_face(facets, floor, plate.height, TRUE) ? g_steal_pointer(&facets) : NULL;
}

GArray *mw_relief_new(MwTerrace plate, const MwTerrace *terraces, guint count, GError **error)
{
    for (guint i = 0; i < G_N_ELEMENTS(trims); i++) {
        g_autoptr(GError) cause = NULL;
        g_autoptr(GArray) facets = raise_terraces(plate, terraces, count, trims[i], &cause);
        if (!mw_regions_check(error))
            return NULL;
        if (cause)
            g_propagate_error(error, g_error_copy(cause));
        if (facets || cause)
            return g_steal_pointer(&facets);
    }
    g_set_error_literal(error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
                        _("The walls cannot be made into a body at these sizes; change the "
                          "wall width a little"));
    return NULL;
}
