/* Scatters points evenly but irregularly, one for each cell of the organic grid. */
#pragma once

#include "pattern.h"

/* Returns a GArray of MwPoint, roughly in reading order. It is the same for every seed. */
GArray *mw_scatter(MwRect bounds, MwSpacing spacing, const MwProgress *progress, GError **error);
