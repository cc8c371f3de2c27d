/* Bridges the letters of a text into one chain, so that a way from its first letter to its last
 * passes through them all. The chain runs to the right in the first line, and turns at each end. */
#pragma once

#include "geometry/region.h"
#include "mesh/mesh.h"

/* Adds the bridges to the outline, and records them and the chain's ends in `notes`. Dots and
 * accents stay islands. Nothing is done if the islands do not form `lines` lines, as in scripts
 * whose strokes lie one above another. */
void mw_chain_letters(MwRegion **outline, guint lines, MwOutlineNotes *notes);
