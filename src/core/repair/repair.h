/* Makes a maze, or a part of it, perfect again.
 *
 * These write past the maze's journal: for an undo step, work on a copy and use mw_edit_between().
 */
#pragma once

#include "constraints/symmetry.h"
#include "generators/generator.h"

/* With walls, in one piece and without locks, this changes loops + regions - 1 sides, the fewest
 * possible. Separate pieces are bridged. With a focus, changes fall near it. */
gboolean mw_repair(MwMaze *maze, const MwPoint *focus, guint64 seed, const MwProgress *progress,
                   GError **error);

/* Carves anew between the cells that are non-zero in `region`. A perfect maze stays perfect, and
 * unchanged elsewhere. Not for tiles. The symmetry may be NULL. */
gboolean mw_regenerate_region(MwMaze *maze, const guint8 *region, MwCarving carving,
                              const MwSymmetry *symmetry, guint64 seed, const MwProgress *progress,
                              GError **error);
