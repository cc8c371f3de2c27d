/* Reads what our JSON has of a maze's layer: texts, covered cells, and several entries or exits. */
#pragma once

#include "maze/maze.h"

#include <json-glib/json-glib.h>

/* The maze must have its cells, and not be cut yet. */
gboolean mw_json_read_covered(JsonNode *root, MwMaze *maze, GError **error);

/* The maze must be whole otherwise. Of several endpoints, those that are joined are the true ones.
 */
gboolean mw_json_read_layer(JsonNode *root, MwMaze *maze, GError **error);

/* Returns the place in the cell that a list names: with its first gap for an entry, and its last
 * for an exit. Returns MW_NO_EDGE if that is no cell of the maze. */
MwEdge mw_json_end_place(const MwMaze *maze, JsonNode *node, MwEnd end);
