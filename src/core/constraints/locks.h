/* Locked walls and passages, which every automatic change leaves alone. */
#pragma once

#include "maze/maze.h"

/* Fails where no perfect maze could keep all the locks, and gives a cell at the place. */
gboolean mw_locks_check(const MwMaze *maze, MwCell *place, GError **error);

/* Gives `maze` the locked sides and crossings of `pins`, which has the same outline. */
gboolean mw_locks_impose(MwMaze *maze, const MwMaze *pins, GError **error);

/* Fails where locked walls cut a part of the maze off. Loops among locked passages are allowed. */
gboolean mw_locks_check_reach(const MwMaze *maze, GError **error);

/* Locks the side as it is to be, unless it belongs to a crossing, which is pinned anyway. */
void mw_locks_pin(MwMaze *maze, MwEdge edge, gboolean open);

/* The locks as they were before some were added for a while. Clearing this puts them back. */
typedef struct {
    MwMaze *maze;
    guint8 *locks;
} MwSavedLocks;

/* Afterwards the maze allows locks. Its journal knows nothing of this. */
gboolean mw_locks_save(MwSavedLocks *saved, MwMaze *maze, GError **error);
void mw_locks_restore(MwSavedLocks *saved);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSavedLocks, mw_locks_restore)
