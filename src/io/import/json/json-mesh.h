/* Reads the member of our JSON that holds a mesh. */
#pragma once

#include "mesh/mesh-draft.h"

#include <json-glib/json-glib.h>

/* Returns NULL past the end, and for a node that is no array. */
JsonNode *mw_json_item(JsonNode *node, guint index);
/* Returns NULL for a missing one, and for a node that is no object. */
JsonNode *mw_json_member(JsonNode *node, const char *name);

/* Returns "" for a node that is no string. */
const char *mw_json_text(JsonNode *node);

/* Returns -1 for anything but a whole number that could count cells. */
int mw_json_count(JsonNode *node);
MwPosition mw_json_position(JsonNode *node);

/* Gives the size that the mesh states, too. Whatever is amiss shows when a grid is made from it. */
void mw_json_read_mesh(JsonNode *mesh, MwMeshDraft *draft, MwSize *size);
