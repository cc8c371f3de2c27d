/* Spokes are short walls that run straight to the outline from corners of the pattern that lie
 * close to it. No path fits between such a corner and the outline, so the cells on both sides would
 * have to be merged. With a spoke they stay separate, and each extends to the outline. */
#pragma once

#include "pattern.h"

/* Sets the pattern's spokes, for the corners that lie within `reach` of the outline's rings. */
gboolean mw_pattern_add_spokes(const MwPattern *pattern, const GPtrArray *rings, double reach,
                               GError **error);
