/* False paths: drawn decoys, whose passages are locked, and which the solution keeps off. */
#pragma once

#include "maze/maze.h"

/* Lays as much of a path as can be a decoy: it ends before it would meet `route`, which may be
 * NULL, an endpoint, another false path or a lock. Returns the number of cells laid, or 0. The maze
 * must allow locks, and needs completing afterwards. */
guint32 mw_false_path_add(MwMaze *maze, const MwCellList *cells, const MwCellList *route);

/* Unlocks its passages, and takes it out of the layer. */
void mw_false_path_remove(MwMaze *maze, const MwItem *path);
void mw_false_paths_remove_all(MwMaze *maze);

/* Locks or unlocks the passages of the false paths of a layer. The maze must allow locks. */
void mw_false_paths_set_locked(MwMaze *maze, const MwLayer *layer, gboolean locked);

/* Sets the bytes of the cells that the solution must keep off. */
void mw_false_paths_mark(const MwMaze *maze, guint8 *marks, guint8 value);
