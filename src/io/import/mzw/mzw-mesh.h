/* Reads the group of a saved maze that holds its mesh. docs/formats.md describes it. */
#pragma once

#include "mesh/mesh-draft.h"

#define MW_MZW_MESH_GROUP "Mesh"
/* This is added to the side of a segment on the outline. */
#define MW_MZW_ON_OUTLINE 8

gboolean mw_mzw_read_mesh(GKeyFile *file, MwMeshDraft *draft, GError **error);
