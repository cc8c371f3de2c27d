/* Decides which boundaries between pieces are doors. A run is a door if it has a point that a path
 * can reach from both centres while keeping clear of the walls. The point is stored in `via` of its
 * half-edge. */
#pragma once

#include "pieces.h"
#include "repair/disjoint-sets.h"

/* This looks only at the pieces that have changed. */
gboolean mw_doors_find(const MwPieces *pieces, const MwProgress *progress, GError **error);
gboolean mw_run_is_door(const MwPieces *pieces, const MwRun *run);

/* Adds doors that only a path with bends can reach, where they connect two separate sets of pieces.
 * Joins those sets, and returns whether it added any. */
gboolean mw_doors_find_winding(const MwPieces *pieces, MwSetLink *sets);
/* Returns the points at which the path from a piece's centre to its door bends. */
GArray *mw_door_turns(const MwPieces *pieces, guint32 piece, const MwRun *run);
