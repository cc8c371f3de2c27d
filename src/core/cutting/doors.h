/* Finds the runs between pieces that can be doors: those with a point that a way can reach, not
 * pinched, from the centres on both sides. The half that has the point gets its `via`. */
#pragma once

#include "pieces.h"

/* This looks only at the pieces that have changed. */
gboolean mw_doors_find(const MwPieces *pieces, const MwProgress *progress, GError **error);
gboolean mw_run_is_door(const MwPieces *pieces, const MwRun *run);
