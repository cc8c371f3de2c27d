/* An open room in the middle of a maze. */
#pragma once

#include "maze.h"

/* Opens and locks the walls within a room `across` cells wide. */
gboolean mw_pin_room(MwMaze *maze, guint across, GError **error);

/* Returns the loops that lie wholly within such a room. */
guint32 mw_count_room_loops(const MwMaze *maze, guint across);
