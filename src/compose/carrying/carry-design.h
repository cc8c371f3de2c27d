/* Makes the maze of a recipe that has another size or grid, with all that was designed into the one
 * before it. */
#pragma once

#include "design.h"
#include "losses.h"
#include "progress.h"

/* `design` has the new recipe, with neither a route nor endpoints by cell, and gets those of `old`
 * in their new places. Its own outline and endpoints are kept only with `keeps_outline`. */
MwMaze *mw_make_maze_carrying(MwDesign *design, const MwDesign *old, gboolean keeps_outline,
                              MwLosses *losses, const MwProgress *progress, GError **error);
