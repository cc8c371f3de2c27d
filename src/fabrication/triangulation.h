/* Covers a region with triangles. That of GEOS 3.11 fails where holes lie in line, as in a dungeon.
 */
#pragma once

#include "geometry/polyline.h"

/* Covers what lies within an odd number of the rings, which must not cross. Returns three of their
 * points for each triangle, clockwise. No point of a ring lies on the side of a triangle. */
GArray *mw_triangulate(const GPtrArray *rings);
