/* Finds the runs between pieces that can be doors: those with a point that a way can reach, not
 * pinched, from the centres on both sides. The half that has the point gets its `via`. */
#pragma once

#include "pieces.h"
#include "repair/disjoint-sets.h"

/* This looks only at the pieces that have changed. */
gboolean mw_doors_find(const MwPieces *pieces, const MwProgress *progress, GError **error);
gboolean mw_run_is_door(const MwPieces *pieces, const MwRun *run);

/* Adds doors that only a winding way reaches, where they join two of the sets. It joins those, and
 * returns whether there were any. */
gboolean mw_doors_find_winding(const MwPieces *pieces, MwSetLink *sets);
/* Returns the turns of the way from a piece's centre to its door. */
GArray *mw_door_turns(const MwPieces *pieces, guint32 piece, const MwRun *run);
