/* Pictures and signs take cells out of the maze, so that the passages go round them. */
#pragma once

#include "maze/maze.h"

/* Adds the item, with the floor cells that are set in `wanted` and any nooks that they cut off. It
 * is refused, with nothing changed, where it would part the maze or hide something, such
 * as a cell of `route`, which may be NULL. */
gboolean mw_cover(MwMaze *maze, MwItem item, guint8 *wanted, const MwCellList *route,
                  GError **error);

/* Removes the item. Its cells come back walled in. */
void mw_uncover(MwMaze *maze, const MwItem *item);
void mw_uncover_all(MwMaze *maze);
