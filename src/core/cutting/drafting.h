/* Writes pieces that are all joined by doors into the draft of a mesh. */
#pragma once

#include "mesh/mesh-draft.h"
#include "sides.h"

/* For a lattice, this also clears the pattern's bytes of the cells that are in the maze. `rows` is
 * the height of a free-form grid. */
void mw_draft_pieces(MwMeshDraft *draft, const MwPieces *pieces, const MwSides *sides, guint rows);
