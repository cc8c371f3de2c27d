/* Joins the stretches of the outline that a mesh's cells have into rings. */
#pragma once

#include "mesh.h"

/* Sets the mesh's `border` and `bounds`. Returns FALSE unless the stretches form closed rings. */
gboolean mw_mesh_trace_border(MwMesh *mesh);
