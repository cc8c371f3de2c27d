/* Completes a maze as it is designed: symmetric, with the solution off its false paths, and with a
 * part of its own for each false entry or exit. All of these become pins for mw_complete(). */
#pragma once

#include "completion.h"
#include "constraints/symmetry.h"

/* The symmetry may be NULL. The maze's locks are afterwards as they were. */
gboolean mw_complete_as_designed(MwMaze *maze, const MwSymmetry *symmetry, MwPreference preference,
                                 MwRandom *random, const MwProgress *progress, GError **error);
