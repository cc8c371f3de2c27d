/* Makes a new maze after a change of size or grid, and carries over what the user designed in the
 * old one: its outline, endpoints, route, locks and placed items. */
#pragma once

#include "design.h"
#include "losses.h"
#include "progress.h"

/* `design` has the new recipe, which must have no route and no endpoints given by cell; it receives
 * those of `old`, moved to the new grid. A painted outline and hand-placed endpoints are kept only
 * with `keeps_outline`. */
MwMaze *mw_make_maze_carrying(MwDesign *design, const MwDesign *old, gboolean keeps_outline,
                              MwLosses *losses, const MwProgress *progress, GError **error);
