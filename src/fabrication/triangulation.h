/* Triangulates polygons with holes. GEOS 3.11 can too, but fails where holes are aligned, as they
 * are in a dungeon. */
#pragma once

#include "geometry/polyline.h"

/* Triangulates the area inside the rings, by the even-odd rule. They must not cross. Returns three
 * MwPoint for each triangle, clockwise. There are no new vertices and no T-junctions. */
GArray *mw_triangulate(const GPtrArray *rings);
