/* Spokes: short walls that run straight to the outline from the corners of a pattern that lie close
 * to it. Such a corner would pinch the way along the outline, and the cells on both sides of it
 * would have to be merged. With a spoke, each cell just reaches out to the outline. */
#pragma once

#include "pattern.h"

/* Sets the pattern's spokes, for the corners that lie within `reach` of the outline's rings. */
gboolean mw_pattern_add_spokes(const MwPattern *pattern, const GPtrArray *rings, double reach,
                               GError **error);
