/* Splits segments wherever they cross or touch, so that they meet only at their ends. */
#pragma once

#include "errors.h"
#include "geometry/spot.h"

/* Takes MwSegments. Returns them split and sorted, with none that repeats another. */
GArray *mw_split_at_crossings(const GArray *segments, GError **error);
