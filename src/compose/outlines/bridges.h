/* Joins the islands of an outline by the shortest plain bridges. Where it can, a bridge runs along
 * a row or a column of square cells. */
#pragma once

#include "geometry/region.h"

#define MW_BRIDGE_HALF_WIDTH 0.46

/* Returns the region that the bridges add, and unites the outline with it. */
MwRegion *mw_bridge_islands(MwRegion **outline);
