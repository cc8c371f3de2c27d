/* Reads what our JSON has of a maze's layer: texts, covered cells, and several entries or exits. */
#pragma once

#include "maze/maze.h"

#include <json-glib/json-glib.h>

/* Reads the cells that pictures cover. Call it after reading the cells, and before
 * mw_maze_cut(). */
gboolean mw_json_read_covered(JsonNode *root, MwMaze *maze, GError **error);

/* Reads the texts and the extra entries and exits, once the rest of the maze is read. The entry and
 * exit that a path connects become the true ones. */
gboolean mw_json_read_layer(JsonNode *root, MwMaze *maze, GError **error);

/* Returns the endpoint in the cell whose position `node` holds, or MW_NO_EDGE if that is no floor.
 * If the cell has gaps in the border, an entry takes the first and an exit the last. */
MwEdge mw_json_end_place(const MwMaze *maze, JsonNode *node, MwEnd end);
