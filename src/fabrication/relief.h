/* A plate with raised and sunken areas, as the facets of one watertight solid. */
#pragma once

#include "geometry/region.h"

/* Points lie on a lattice on which single precision is exact, so no facet is flipped by rounding.
 */
static inline double mw_relief_round(double length)
{
    return round(length * 1024) / 1024;
}

typedef struct {
    double x, y, z;
} MwVertex;

/* Its corners run clockwise as seen from outside, with y downward and z toward the viewer. */
typedef struct {
    MwVertex corners[3];
} MwFacet;

typedef struct {
    const MwRegion *region;
    double height; /* of its top, above the bottom of the plate */
} MwTerrace;

/* The terraces lie within the plate, and do not overlap. Returns an array of MwFacet, in which
 * just two facets meet in each edge. */
GArray *mw_relief_new(MwTerrace plate, const MwTerrace *terraces, guint count, GError **error);
