/* Splits pieces that are too large for a cell, which would look like open areas without walls. */
#pragma once

#include "pieces.h"

/* The area of the largest cell, in square pitches. A tail too thin to enter does not count. */
#define MW_LARGEST_CELL 4.0

guint32 mw_pieces_count_oversized(const MwPieces *pieces);

/* Puts a straight wall across each such piece, so that both parts can be cells, with a door in it
 * if possible. Each value of `variant` chooses different walls. Fails only for lack of memory. */
gboolean mw_pieces_split_oversized(MwPieces *pieces, guint variant, GError **error);
