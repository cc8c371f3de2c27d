/* Makes a design's maze sound again after a change, with all that is designed into it: its route,
 * its room, its false paths and ends, its symmetry and its task. */
#pragma once

#include "analysis/analysis.h"
#include "design.h"

/* Returns the cells of the drawn route, or NULL without one. Once that has been walled up, the
 * solution stands for it. */
MwCellList *mw_design_find_route(const MwDesign *design);

/* These need a writable maze. `focus` and `route` may be NULL. A task that cannot be laid is left
 * broken. The first makes the maze perfect, and the second as sound as `model`, that of the maze
 * before the change. */
gboolean mw_design_mend(MwDesign *design, const MwPoint *focus, const MwCellList *route,
                        const MwProgress *progress, GError **error);
gboolean mw_design_mend_like(MwDesign *design, const MwAnalysis *model, const MwPoint *focus,
                             const MwCellList *route, const MwProgress *progress, GError **error);

/* Carves a region anew; see mw_regenerate_region(). The regions that are like it follow. */
gboolean mw_design_regenerate(MwDesign *design, guint8 *region, MwAlgorithm algorithm, guint64 seed,
                              const MwProgress *progress, GError **error);

/* Makes the maze perfect with the fewest changes, as Repair does in both programs. Fails if its
 * task cannot be laid afterwards. */
gboolean mw_design_repair(MwDesign *design, const MwProgress *progress, GError **error);
