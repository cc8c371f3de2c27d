/* Where the passages of a weave may cross. */
#pragma once

#include "maze/maze.h"
#include "random.h"
#include "repair/disjoint-sets.h"
#include "symmetry.h"

/* Adds a crossing, with the bridge along the passage that is there, or removes one. */
gboolean mw_crossing_toggle(MwMaze *maze, MwCell cell, GError **error);

/* Unites the disjoint sets along the bridge and along the tunnel. If that would close a loop, it
 * changes nothing and returns FALSE. */
gboolean mw_crossing_join(const MwMaze *maze, MwSetLink *sets, MwCell cell, guint bridge);

/* Adds crossings that form no loop with each other or with what is pinned. */
gboolean mw_crossings_scatter(MwMaze *maze, guint percent, const MwSymmetry *symmetry,
                              MwRandom *random, const MwProgress *progress, GError **error);

gboolean mw_maze_has_crossings(const MwMaze *maze);
