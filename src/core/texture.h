/* Deliberate loops: opened dead ends, and a room in the middle. */
#pragma once

#include "maze.h"
#include "random.h"

/* Opens walls until this share of the dead ends is gone. */
gboolean mw_open_dead_ends(MwMaze *maze, guint percent, MwRandom *random, GError **error);

/* Opens and locks the walls within a room `across` cells wide. */
gboolean mw_pin_room(MwMaze *maze, guint across, GError **error);
