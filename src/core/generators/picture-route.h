/* A route that fills a picture (Okamoto and Uehara, "How to make a picturesque maze", 2009).
 *
 * Each cell of the picture stands for 2x2 cells of the maze. A walk around a spanning tree of the
 * picture passes all of those once, and ends next to where it began. That walk runs in pairs of
 * straight lanes, which would give the picture away, so it is then made to wind. */
#pragma once

#include "generator.h"

/* `picture` is an uncarved square maze in one piece, of half the size of the uncarved square
 * `maze`; it is used up. Returns the route and the gaps at its two ends. */
MwCellList *mw_picture_route(const MwMaze *maze, MwMaze *picture, MwRandom *random,
                             MwEdge ends[MW_ENDS], const MwProgress *progress, GError **error);

/* A solution has no dead ends, so it would show against a bushy maze. This takes a picture's maze
 * as the backtracker carved it, and gives just scattered patches of it the texture asked for. */
gboolean mw_picture_camouflage(MwMaze *maze, MwCarving carving, MwRandom *random,
                               const MwProgress *progress, GError **error);
