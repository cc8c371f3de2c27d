/* The last step of the cutter: writes the connected pieces into the draft of a mesh. */
#pragma once

#include "mesh/mesh-draft.h"
#include "sides.h"

/* On a lattice, this also clears MW_MESH_OUTSIDE in the pattern's bytes for the cells that are in
 * the maze. `rows` is the height of a free-form grid. */
void mw_draft_pieces(MwMeshDraft *draft, const MwPieces *pieces, const MwSides *sides, guint rows);
