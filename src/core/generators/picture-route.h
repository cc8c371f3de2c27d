/* A route that fills a picture (Okamoto and Uehara, "How to make a picturesque maze", 2009).
 *
 * Each cell of the picture stands for 2x2 cells of the maze. A walk around a spanning tree of the
 * picture passes all of those once, and ends next to where it began. That walk runs in pairs of
 * straight lanes, which would give the picture away, so it is then made to wind. */
#pragma once

#include "generator.h"

/* `picture` must be a connected, uncarved square maze of half the size of the uncarved square
 * `maze`, and is modified. Returns the route, and gives the gaps at its two ends. */
MwCellList *mw_picture_route(const MwMaze *maze, MwMaze *picture, MwRandom *random,
                             MwEdge ends[MW_ENDS], const MwProgress *progress, GError **error);

/* The route has no dead ends, so it would stand out in a maze with many short ones. The rest is
 * therefore carved by the backtracker, and this applies the requested algorithm only in scattered
 * patches. */
gboolean mw_picture_camouflage(MwMaze *maze, MwCarving carving, MwRandom *random,
                               const MwProgress *progress, GError **error);
