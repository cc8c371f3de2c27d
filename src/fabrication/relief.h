/* A plate with raised and sunken areas, as the facets of one watertight solid. */
#pragma once

#include "geometry/region.h"

/* Rounds to a multiple of 1/1024, which STL's 32-bit floats hold exactly, so that writing the file
 * cannot flip a facet. */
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

/* The terraces must lie within the plate and must not overlap. Returns an array of MwFacet in which
 * every edge belongs to exactly two facets. */
GArray *mw_relief_new(MwTerrace plate, const MwTerrace *terraces, guint count, GError **error);
