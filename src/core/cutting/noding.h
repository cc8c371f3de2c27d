/* Noding: splits segments wherever they cross or touch, so that they meet only at their ends. */
#pragma once

#include "errors.h"
#include "geometry/spot.h"

/* Takes an array of MwSegment. Returns the split segments, sorted and without duplicates, or NULL
 * if memory is short. */
GArray *mw_split_at_crossings(const GArray *segments, GError **error);
