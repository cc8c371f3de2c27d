/* Locked walls and passages, which every automatic change leaves alone. */
#pragma once

#include "maze/maze.h"

/* Fails if no perfect maze could keep all the locks, and sets `place` to a cell at the conflict. */
gboolean mw_locks_check(const MwMaze *maze, MwCell *place, GError **error);

/* Gives `maze` the locked sides and crossings of `pins`, which has the same outline. */
gboolean mw_locks_impose(MwMaze *maze, const MwMaze *pins, GError **error);

/* Fails where locked walls cut a part of the maze off. Loops among locked passages are allowed. */
gboolean mw_locks_check_reach(const MwMaze *maze, GError **error);

/* Opens or closes the side, and locks it. A side of a crossing is left alone, as it is pinned
 * anyway. */
void mw_locks_pin(MwMaze *maze, MwEdge edge, gboolean open);

/* A backup of a maze's locks, for adding temporary ones. mw_locks_restore() puts it back, which
 * g_auto does at the end of the scope. */
typedef struct {
    MwMaze *maze;
    guint8 *locks;
} MwSavedLocks;

/* It also has the effect of mw_maze_allow_locks(). The change is not recorded in the maze's
 * journal. */
gboolean mw_locks_save(MwSavedLocks *saved, MwMaze *maze, GError **error);
void mw_locks_restore(MwSavedLocks *saved);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSavedLocks, mw_locks_restore)
