/* A false path is a decoy that the user has drawn. Its passages are locked, and the solution must
 * not use them. */
#pragma once

#include "maze/maze.h"

/* Opens and locks the path as far as it can: it stops before an endpoint, another false path, a
 * lock or `route`, which may be NULL. Returns the number of cells laid, or 0. The maze must allow
 * locks, and needs completing afterwards. */
guint32 mw_false_path_add(MwMaze *maze, const MwCellList *cells, const MwCellList *route);

/* Unlocks its passages, and takes it out of the layer. */
void mw_false_path_remove(MwMaze *maze, const MwItem *path);
void mw_false_paths_remove_all(MwMaze *maze);

/* Locks or unlocks the passages of the false paths of a layer. The maze must allow locks. */
void mw_false_paths_set_locked(MwMaze *maze, const MwLayer *layer, gboolean locked);

/* Sets the bytes of the cells that the solution must keep off. */
void mw_false_paths_mark(const MwMaze *maze, guint8 *marks, guint8 value);
