/* Stepped outlines, which consist of whole cells: those whose centres the silhouette covers. */
#pragma once

#include "silhouette.h"

/* Fits the silhouette into an uncarved maze on a lattice, with `margin` cells free on each side,
 * and makes the cells outside it solid. Specks are dropped and islands are bridged. */
gboolean mw_sample_silhouette(const MwSilhouette *silhouette, MwMaze *maze, double margin,
                              const MwProgress *progress, GError **error);
