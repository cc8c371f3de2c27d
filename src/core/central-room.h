/* An open room in the middle of a maze. */
#pragma once

#include "maze.h"

/* Opens and locks the walls within a room `across` cells wide. */
gboolean mw_pin_room(MwMaze *maze, guint across, GError **error);
