/* Reads the "mesh" member of Mazewright's JSON format, and has the type-checked accessors that the
 * JSON readers share. */
#pragma once

#include "mesh/mesh-draft.h"

#include <json-glib/json-glib.h>

/* Returns NULL past the end, and for a node that is no array. */
JsonNode *mw_json_item(JsonNode *node, guint index);
/* Returns NULL if the member is missing, or the node is not an object. */
JsonNode *mw_json_member(JsonNode *node, const char *name);

/* Returns "" for a node that is no string. */
const char *mw_json_text(JsonNode *node);

/* Returns the node's integer, or -1 unless it is one from 0 to G_MAXINT. */
int mw_json_count(JsonNode *node);
MwPosition mw_json_position(JsonNode *node);

/* Reads the mesh into `draft`, and its stated size into `size`. Nothing is validated here: errors
 * are found when a grid is made from the draft. */
void mw_json_read_mesh(JsonNode *mesh, MwMeshDraft *draft, MwSize *size);
