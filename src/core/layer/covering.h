/* Pictures and signs take cells out of the maze, so that the passages go round them. */
#pragma once

#include "maze/maze.h"

/* Adds the item and makes its cells solid: those set in `wanted`, and any small pockets that they
 * cut off. Fails, with the maze unchanged, if that would split the maze or hide an endpoint, a
 * text, the room, a false path or `route`, which may be NULL. */
gboolean mw_cover(MwMaze *maze, MwItem item, guint8 *wanted, const MwCellList *route,
                  GError **error);

/* Removes the item. Its cells come back walled in. */
void mw_uncover(MwMaze *maze, const MwItem *item);
void mw_uncover_all(MwMaze *maze);
