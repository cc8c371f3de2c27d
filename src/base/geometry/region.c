#include "region.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* The segments in a rounded quarter turn. */
#define QUARTER_STEPS 6
#define MITRE_LIMIT 1.6

/* The GEOS state of one thread. The message has a fixed buffer, because the failure may be a lack
 * of memory. */
typedef struct {
    GEOSContextHandle_t context;
    gboolean failed;
    char message[200];
} Session;

static void end_session(gpointer session)
{
    GEOS_finish_r(((Session *)session)->context);
    g_free(session);
}

static void note_failure(const char *message, void *data)
{
    Session *own = data;
    if (!own->failed)
        g_strlcpy(own->message, message, sizeof own->message);
    own->failed = TRUE;
}

static Session *session(void)
{
    static GPrivate key = G_PRIVATE_INIT(end_session);
    Session *own = g_private_get(&key);
    if (own)
        return own;
    own = g_new0(Session, 1);
    own->context = GEOS_init_r();
    GEOSContext_setErrorMessageHandler_r(own->context, note_failure, own);
    g_private_set(&key, own);
    return own;
}

static GEOSContextHandle_t context(void)
{
    return session()->context;
}

gboolean mw_regions_check(GError **error)
{
    Session *own = session();
    if (!own->failed)
        return TRUE;
    own->failed = FALSE;
    if (strstr(own->message, "bad_alloc"))
        return mw_fail(error, MW_ERROR_LIMIT, _("Not enough memory for the outline"));
    return mw_fail(error, MW_ERROR_GEOMETRY, _("The outline could not be worked out: %s"),
                   own->message);
}

void mw_region_free(MwRegion *region)
{
    GEOSGeom_destroy_r(context(), region);
}

void mw_region_replace(MwRegion **region, MwRegion *by)
{
    g_clear_pointer(region, mw_region_free);
    *region = by;
}

guint mw_region_count_parts(const MwRegion *region)
{
    return GEOSisEmpty_r(context(), region) ? 0 : (guint)GEOSGetNumGeometries_r(context(), region);
}

const MwRegion *mw_region_part(const MwRegion *region, guint index)
{
    return GEOSGetGeometryN_r(context(), region, (int)index);
}

/* Makes a collection that owns the members, and frees their list. */
static GEOSGeometry *collect(GPtrArray *members, int type)
{
    g_autoptr(GPtrArray) list = members;
    return GEOSGeom_createCollection_r(context(), type, (GEOSGeometry **)list->pdata, list->len);
}

/* Takes ownership of a result of GEOS, which may be NULL. Drops the lines and points that are left
 * where two regions only touch. */
static MwRegion *keep_polygons(GEOSGeometry *result)
{
    const int type = result ? GEOSGeomTypeId_r(context(), result) : -1;
    if (type == GEOS_POLYGON || type == GEOS_MULTIPOLYGON)
        return result;
    g_autoptr(MwRegion) mixed = result;
    GPtrArray *polygons = g_ptr_array_new();
    for (guint i = 0; mixed && i < mw_region_count_parts(mixed); i++) {
        if (GEOSGeomTypeId_r(context(), mw_region_part(mixed, i)) == GEOS_POLYGON)
            g_ptr_array_add(polygons, GEOSGeom_clone_r(context(), mw_region_part(mixed, i)));
    }
    return collect(polygons, GEOS_MULTIPOLYGON);
}

static GEOSCoordSequence *sequence_of(const GArray *polyline, gboolean closed)
{
    const guint count = polyline->len + (closed || polyline->len == 1);
    GEOSCoordSequence *sequence = GEOSCoordSeq_create_r(context(), count, 2);
    for (guint i = 0; i < count; i++)
        GEOSCoordSeq_setXY_r(context(), sequence, i, mw_ring_point(polyline, i).x,
                             mw_ring_point(polyline, i).y);
    return sequence;
}

MwRegion *mw_region_new_empty(void)
{
    return keep_polygons(NULL);
}

MwRegion *mw_region_new_rect(MwRect rect)
{
    return keep_polygons(
        GEOSGeom_createRectangle_r(context(), rect.left, rect.top, rect.right, rect.bottom));
}

static MwRegion *polygon_of(const GArray *ring)
{
    g_autoptr(MwRegion) polygon = GEOSGeom_createPolygon_r(
        context(), GEOSGeom_createLinearRing_r(context(), sequence_of(ring, TRUE)), NULL, 0);
    /* Buffering by zero repairs a ring that crosses itself. */
    return polygon ? mw_region_grow(polygon, 0, TRUE) : mw_region_new_empty();
}

typedef struct {
    const GArray *ring;
    MwRect bounds;
    double area;
    guint layer; /* even for a filled ring, and odd for a hole */
} Layered;

static int by_falling_size(gconstpointer a, gconstpointer b)
{
    return mw_compare(fabs(((const Layered *)b)->area), fabs(((const Layered *)a)->area));
}

/* Sorts rings into the order in which they are added and subtracted. Each hole that encloses a ring
 * puts it two layers later. */
static GArray *sort_into_layers(const GPtrArray *rings)
{
    GArray *sorted = g_array_new(FALSE, FALSE, sizeof(Layered));
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        const Layered each = {ring, mw_polyline_bounds(ring), mw_ring_area(ring)};
        if (each.area != 0)
            g_array_append_val(sorted, each);
    }
    g_array_sort(sorted, by_falling_size);
    Layered *all = (void *)sorted->data;
    for (guint i = 0; i < sorted->len; i++) {
        const MwPoint point = mw_ring_point(all[i].ring, 0);
        all[i].layer = all[i].area * all[0].area < 0;
        for (guint larger = 0; larger < i; larger++) {
            if (all[larger].layer % 2 && mw_rect_contains(all[larger].bounds, point) &&
                mw_ring_contains(all[larger].ring, point))
                all[i].layer += 2;
        }
    }
    return sorted;
}

MwRegion *mw_region_new_filled(const GPtrArray *rings)
{
    g_autoptr(GArray) sorted = sort_into_layers(rings);
    MwRegion *region = mw_region_new_empty();
    for (guint layer = 0, left = sorted->len; left > 0; layer++) {
        g_autoptr(GPtrArray) polygons =
            g_ptr_array_new_with_free_func((GDestroyNotify)mw_region_free);
        for (guint i = 0; i < sorted->len; i++) {
            if (g_array_index(sorted, Layered, i).layer == layer)
                g_ptr_array_add(polygons, polygon_of(g_array_index(sorted, Layered, i).ring));
        }
        left -= polygons->len;
        g_autoptr(MwRegion) united = mw_region_new_union(polygons);
        mw_region_replace(&region,
                          (layer % 2 ? mw_region_subtract : mw_region_unite)(region, united));
    }
    return region;
}

/* Rings are combined in a balanced tree, so each takes part in only log n operations. */
MwRegion *mw_region_new_even_odd(const GPtrArray *rings)
{
    g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func((GDestroyNotify)mw_region_free);
    for (guint i = 0; i < rings->len; i++)
        g_ptr_array_add(list, polygon_of(rings->pdata[i]));
    MwRegion **parts = (MwRegion **)list->pdata;
    for (guint step = 1; step < list->len; step *= 2) {
        for (guint i = 0; i + step < list->len; i += 2 * step)
            mw_region_replace(&parts[i], keep_polygons(GEOSSymDifference_r(context(), parts[i],
                                                                           parts[i + step])));
    }
    return list->len > 0 ? g_ptr_array_steal_index_fast(list, 0) : mw_region_new_empty();
}

static MwRegion *buffer(const GEOSGeometry *source, double by, gboolean round, int quarter_steps)
{
    return keep_polygons(GEOSBufferWithStyle_r(
        context(), source, by, quarter_steps, round ? GEOSBUF_CAP_ROUND : GEOSBUF_CAP_SQUARE,
        round ? GEOSBUF_JOIN_ROUND : GEOSBUF_JOIN_MITRE, MITRE_LIMIT));
}

static MwRegion *buffer_lines(const GPtrArray *polylines, double reach, gboolean round,
                              int quarter_steps)
{
    GPtrArray *lines = g_ptr_array_new();
    for (guint i = 0; i < polylines->len; i++)
        g_ptr_array_add(
            lines, GEOSGeom_createLineString_r(context(), sequence_of(polylines->pdata[i], FALSE)));
    g_autoptr(MwRegion) all = collect(lines, GEOS_MULTILINESTRING);
    return buffer(all, reach, round, quarter_steps);
}

MwRegion *mw_region_new_around(const GPtrArray *polylines, double reach, gboolean round)
{
    return buffer_lines(polylines, reach, round, QUARTER_STEPS);
}

MwRegion *mw_region_new_finely_around(const GPtrArray *polylines, double reach, gboolean round,
                                      double tolerance)
{
    return buffer_lines(polylines, reach, round,
                        (int)ceil(G_PI / 4 * sqrt(reach / (2 * tolerance))));
}

MwRegion *mw_region_new_union(const GPtrArray *regions)
{
    GPtrArray *copies = g_ptr_array_new();
    for (guint i = 0; i < regions->len; i++)
        g_ptr_array_add(copies, GEOSGeom_clone_r(context(), regions->pdata[i]));
    g_autoptr(MwRegion) all = collect(copies, GEOS_GEOMETRYCOLLECTION);
    return keep_polygons(GEOSUnaryUnion_r(context(), all));
}

MwRegion *mw_region_unite(const MwRegion *a, const MwRegion *b)
{
    return keep_polygons(GEOSUnion_r(context(), a, b));
}

MwRegion *mw_region_intersect(const MwRegion *a, const MwRegion *b)
{
    return keep_polygons(GEOSIntersection_r(context(), a, b));
}

MwRegion *mw_region_subtract(const MwRegion *a, const MwRegion *b)
{
    return keep_polygons(GEOSDifference_r(context(), a, b));
}

MwRegion *mw_region_grow(const MwRegion *region, double by, gboolean round)
{
    /* GEOS 3.11 may shrink a ring of very few points to nothing. */
    g_autoptr(MwRegion) denser =
        by < 0 && mw_region_area(region) > 0 ? GEOSDensify_r(context(), region, -by) : NULL;
    return buffer(denser ? denser : region, by, round, QUARTER_STEPS);
}

MwRegion *mw_region_trim(const MwRegion *region, double by)
{
    return buffer(region, -by, FALSE, QUARTER_STEPS);
}

MwRegion *mw_region_fill_holes(const MwRegion *region)
{
    g_autoptr(GPtrArray) filled = g_ptr_array_new_with_free_func((GDestroyNotify)mw_region_free);
    for (guint i = 0; i < mw_region_count_parts(region); i++) {
        const GEOSGeometry *outer = GEOSGetExteriorRing_r(context(), mw_region_part(region, i));
        g_ptr_array_add(filled, GEOSGeom_createPolygon_r(
                                    context(), GEOSGeom_clone_r(context(), outer), NULL, 0));
    }
    return mw_region_new_union(filled);
}

MwRegion *mw_region_simplify(const MwRegion *region, double tolerance)
{
    return keep_polygons(GEOSSimplify_r(context(), region, tolerance));
}

double mw_region_area(const MwRegion *region)
{
    double area = 0;
    GEOSArea_r(context(), region, &area);
    return area;
}

MwRect mw_region_bounds(const MwRegion *region)
{
    MwRect bounds = MW_EMPTY_RECT;
    if (mw_region_count_parts(region) > 0)
        GEOSGeom_getExtent_r(context(), region, &bounds.left, &bounds.top, &bounds.right,
                             &bounds.bottom);
    return bounds;
}

static MwPoint point_in(const GEOSCoordSequence *sequence, guint index)
{
    MwPoint point = {0, 0};
    GEOSCoordSeq_getXY_r(context(), sequence, index, &point.x, &point.y);
    return point;
}

static guint length_of(const GEOSCoordSequence *sequence)
{
    guint count = 0;
    GEOSCoordSeq_getSize_r(context(), sequence, &count);
    return count;
}

double mw_region_find_nearest(const MwRegion *a, const MwRegion *b, MwPoint points[2])
{
    GEOSCoordSequence *nearest = GEOSNearestPoints_r(context(), a, b);
    if (!nearest)
        return HUGE_VAL;
    points[0] = point_in(nearest, 0);
    points[1] = point_in(nearest, 1);
    GEOSCoordSeq_destroy_r(context(), nearest);
    return mw_point_distance(points[0], points[1]);
}

static void add_ring(GPtrArray *rings, const GEOSGeometry *source, gboolean outer)
{
    const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(context(), source);
    g_autoptr(GArray) rounded = mw_polyline_new();
    guint top = 0;
    for (guint i = 0; i + 1 < length_of(sequence); i++) {
        const MwSpot spot = mw_spot_near(point_in(sequence, i));
        if (mw_spot_equal(spot, mw_spot_near(point_in(sequence, i + 1))))
            continue;
        mw_polyline_add(rounded, mw_spot_point(spot));
        if (mw_spot_compare(spot, mw_spot_near(mw_ring_point(rounded, top))) < 0)
            top = rounded->len - 1;
    }
    if (rounded->len < 3)
        return;
    const gboolean forward = (mw_ring_area(rounded) > 0) == outer;
    GArray *ring = mw_polyline_new();
    for (guint i = 0; i < rounded->len; i++)
        mw_polyline_add(ring, mw_ring_point(rounded, forward ? top + i : top + rounded->len - i));
    g_ptr_array_add(rings, ring);
}

static int by_first_point(gconstpointer a, gconstpointer b)
{
    return mw_spot_compare(mw_spot_near(mw_ring_point(*(GArray *const *)a, 0)),
                           mw_spot_near(mw_ring_point(*(GArray *const *)b, 0)));
}

GPtrArray *mw_region_rings(const MwRegion *region)
{
    GPtrArray *rings = mw_polylines_new();
    for (guint i = 0; i < mw_region_count_parts(region); i++) {
        const MwRegion *part = mw_region_part(region, i);
        add_ring(rings, GEOSGetExteriorRing_r(context(), part), TRUE);
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(context(), part); hole++)
            add_ring(rings, GEOSGetInteriorRingN_r(context(), part, hole), FALSE);
    }
    g_ptr_array_sort(rings, by_first_point);
    return rings;
}

struct MwRegionIndex {
    GEOSGeometry *boundary;
    const GEOSPreparedGeometry *of_area, *of_boundary;
};

MwRegionIndex *mw_region_index_new(const MwRegion *region)
{
    MwRegionIndex *index = g_new(MwRegionIndex, 1);
    index->boundary = GEOSBoundary_r(context(), region);
    index->of_area = GEOSPrepare_r(context(), region);
    index->of_boundary = GEOSPrepare_r(context(), index->boundary);
    return index;
}

void mw_region_index_free(MwRegionIndex *index)
{
    GEOSPreparedGeom_destroy_r(context(), index->of_area);
    GEOSPreparedGeom_destroy_r(context(), index->of_boundary);
    mw_region_free(index->boundary);
    g_free(index);
}

gboolean mw_region_index_covers(const MwRegionIndex *index, MwPoint point)
{
    g_autoptr(MwRegion) probe = GEOSGeom_createPointFromXY_r(context(), point.x, point.y);
    return GEOSPreparedIntersects_r(context(), index->of_area, probe) == 1;
}

double mw_region_index_depth(const MwRegionIndex *index, MwPoint point)
{
    g_autoptr(MwRegion) probe = GEOSGeom_createPointFromXY_r(context(), point.x, point.y);
    double depth = 0;
    GEOSPreparedDistance_r(context(), index->of_boundary, probe, &depth);
    return depth;
}
