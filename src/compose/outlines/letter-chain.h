/* Bridges the letters of a text into one chain, so that a way from its first letter to its last
 * passes through them all. The chain runs to the right in the first line, and turns at each end. */
#pragma once

#include "geometry/region.h"
#include "mesh/mesh.h"

/* Unites the outline with the bridges, and notes them and the chain's ends. Dots and accents stay
 * islands. It does nothing if the islands do not stand in that many lines, as where the strokes of
 * a script lie one above another. */
void mw_chain_letters(MwRegion **outline, guint lines, MwOutlineNotes *notes);
