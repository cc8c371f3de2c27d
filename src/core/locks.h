/* Locked walls and passages, which every automatic change leaves alone. */
#pragma once

#include "maze.h"

/* Fails where no perfect maze could keep all the locks, and gives a cell at the place. */
gboolean mw_locks_check(const MwMaze *maze, MwCell *place, GError **error);

/* Gives `maze` the locked sides and crossings of `pins`, which has the same outline. */
gboolean mw_locks_impose(MwMaze *maze, const MwMaze *pins, GError **error);
