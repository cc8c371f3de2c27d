/* Makes a maze, or a region of it, perfect again. For a whole design, use compose/mending.h.
 *
 * These functions bypass the maze's journal. To get an undo step, work on a copy and use
 * mw_edit_between(). */
#pragma once

#include "constraints/symmetry.h"
#include "generators/generator.h"

/* Bridges islands and makes the maze perfect. Without tiles, islands or locks, this changes loops +
 * regions - 1 sides, which is the fewest possible. Changes fall near `focus`, which may be NULL. */
gboolean mw_repair(MwMaze *maze, const MwPoint *focus, guint64 seed, const MwProgress *progress,
                   GError **error);

/* Carves anew between the cells that are non-zero in `region`. A perfect maze stays perfect, and
 * unchanged elsewhere. Not for tiles. The symmetry may be NULL. */
gboolean mw_regenerate_region(MwMaze *maze, const guint8 *region, MwCarving carving,
                              const MwSymmetry *symmetry, guint64 seed, const MwProgress *progress,
                              GError **error);
