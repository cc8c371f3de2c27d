/* Splits the pieces that are too large for a cell, which would be fields without walls. */
#pragma once

#include "pieces.h"

/* The area of the largest cell, in square pitches. A tail too thin to enter does not count. */
#define MW_LARGEST_CELL 4.0

guint32 mw_pieces_count_oversized(const MwPieces *pieces);

/* Puts straight walls across such pieces, each between two parts that are fit to be cells, and if
 * possible with a door in it. Each `variant` chooses other walls. Fails only for lack of memory. */
gboolean mw_pieces_split_oversized(MwPieces *pieces, guint variant, GError **error);
