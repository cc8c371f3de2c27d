/* Completion for a maze with a symmetry, false paths or false ends. Each of these rules is turned
 * into temporary locks, and mw_complete() does the rest. */
#pragma once

#include "completion.h"
#include "constraints/symmetry.h"

/* `symmetry` may be NULL. The temporary locks are removed again. */
gboolean mw_complete_as_designed(MwMaze *maze, const MwSymmetry *symmetry, MwPreference preference,
                                 MwRandom *random, const MwProgress *progress, GError **error);
