/* Completes a maze as it is designed: symmetric, with the solution off its false paths, and with a
 * part of its own for each false entry or exit. All of these become pins for mw_complete(). */
#pragma once

#include "completion.h"
#include "symmetry.h"

/* The symmetry may be NULL. The maze's locks are afterwards as they were. */
gboolean mw_complete_as_designed(MwMaze *maze, const MwSymmetry *symmetry, MwPreference preference,
                                 MwRandom *random, const MwProgress *progress, GError **error);

/* Opens and locks the way from the entry to the exit that breaks the fewest walls, and keeps off
 * the false paths and ends. The maze must allow locks. */
gboolean mw_pin_true_way(MwMaze *maze, const MwProgress *progress, GError **error);
