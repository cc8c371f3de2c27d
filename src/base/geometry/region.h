/* A region is a set of polygons, which may have holes. This module holds all use of GEOS.
 *
 * A region belongs to the thread that made it. The results of GEOS differ between versions in their
 * order and last digits, so points that are returned are rounded to spots and sorted. */
#pragma once

#include "errors.h"
#include "polyline.h"
#include "spot.h"

typedef struct GEOSGeom_t MwRegion;

void mw_region_free(MwRegion *region);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwRegion, mw_region_free)

/* An operation that fails gives an empty region, so that a chain of them needs only one check. Call
 * this before any result is trusted: it reports the thread's first failure since the last call. */
gboolean mw_regions_check(GError **error);

/* Frees `*region` and stores `by` there, which may have been computed from it. */
void mw_region_replace(MwRegion **region, MwRegion *by);

MwRegion *mw_region_new_empty(void);
MwRegion *mw_region_new_rect(MwRect rect);
/* Rings with the same orientation as the largest are filled, and may overlap. The others are
 * holes. */
MwRegion *mw_region_new_filled(const GPtrArray *rings);
/* Returns what lies within an odd number of the rings. */
MwRegion *mw_region_new_even_odd(const GPtrArray *rings);
/* Returns all that lies within `reach` of the polylines. */
MwRegion *mw_region_new_around(const GPtrArray *polylines, double reach, gboolean round);
/* Unites a list of regions. */
MwRegion *mw_region_new_union(const GPtrArray *regions);

MwRegion *mw_region_unite(const MwRegion *a, const MwRegion *b);
MwRegion *mw_region_intersect(const MwRegion *a, const MwRegion *b);
MwRegion *mw_region_subtract(const MwRegion *a, const MwRegion *b);
/* A negative distance shrinks it. Corners are rounded, or else mitred unless they are acute. */
MwRegion *mw_region_grow(const MwRegion *region, double by, gboolean round);

/* A quicker way to shrink a region, for a distance far smaller than its parts. */
MwRegion *mw_region_trim(const MwRegion *region, double by);

/* The same as mw_region_new_around(), with curves that are off by no more than `tolerance`. */
MwRegion *mw_region_new_finely_around(const GPtrArray *polylines, double reach, gboolean round,
                                      double tolerance);
MwRegion *mw_region_fill_holes(const MwRegion *region);
/* Returns a region with fewer points that deviates by no more than `tolerance`. */
MwRegion *mw_region_simplify(const MwRegion *region, double tolerance);

guint mw_region_count_parts(const MwRegion *region);
/* The part belongs to the region. */
const MwRegion *mw_region_part(const MwRegion *region, guint index);
double mw_region_area(const MwRegion *region);
MwRect mw_region_bounds(const MwRegion *region);
/* Gives the points of two regions that are nearest to each other, and returns their distance. */
double mw_region_find_nearest(const MwRegion *a, const MwRegion *b, MwPoint points[2]);

/* Returns its boundary. Outer rings run clockwise and holes the other way; each starts at its
 * topmost point, and they are in the order of those points. */
GPtrArray *mw_region_rings(const MwRegion *region);

/* A spatial index for repeated queries on one region, which must outlive it. */
typedef struct MwRegionIndex MwRegionIndex;

MwRegionIndex *mw_region_index_new(const MwRegion *region);
void mw_region_index_free(MwRegionIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwRegionIndex, mw_region_index_free)

gboolean mw_region_index_covers(const MwRegionIndex *index, MwPoint point);
/* Returns the distance from a point to the region's boundary. */
double mw_region_index_depth(const MwRegionIndex *index, MwPoint point);
