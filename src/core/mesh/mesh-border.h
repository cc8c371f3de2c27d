/* Links the segments of a mesh's cells that lie on the outline into closed rings. */
#pragma once

#include "mesh.h"

/* Sets the mesh's `border` and `bounds`. Returns FALSE unless the stretches form closed rings. */
gboolean mw_mesh_trace_border(MwMesh *mesh);
