/* Widens the necks of an outline: the places that are narrower than what lies on both sides of
 * them. Tips, and tails that taper, keep their form. */
#pragma once

#include "geometry/region.h"

/* No neck is widened beyond a disc of this radius. */
void mw_widen_necks(MwRegion **outline, double radius);
