/* Outlines that have fallen into pieces. */
#pragma once

#include "maze.h"

/* Makes solid the pieces that are too small to matter. Walls are disregarded. */
gboolean mw_islands_drop_specks(MwMaze *maze, GError **error);

/* Joins all pieces by the shortest bridges of new floor, which has every wall standing. */
gboolean mw_islands_bridge(MwMaze *maze, GError **error);
