/* Gives the doors their side numbers, and tells which pieces they join.
 *
 * In a lattice a door is a side only between neighbours. A narrow neck that runs aslant may have no
 * such door. It then gets stepping stones: unused cells of the lattice, which have no area and lie
 * in the door. A maze always leaves them open, as they are the only way. */
#pragma once

#include "pieces.h"
#include "repair/disjoint-sets.h"

typedef struct {
    MwCell cell, before, after;
    MwRun run; /* of the piece on the side of `before` */
} MwConnector;

typedef struct {
    MwSetLink *sets; /* of the pieces that doors join */
    guint8 *used;    /* for each piece, the sides that it has */
    GArray *stones;
    GHashTable *holders; /* for a label, its piece; for a stone, MW_OUTSIDE_PIECE */
} MwSides;

void mw_sides_init(MwSides *sides, const MwPieces *pieces);
void mw_sides_clear(MwSides *sides);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSides, mw_sides_clear)

/* Whether a cell of the lattice is part of the maze. */
gboolean mw_sides_use_cell(const MwSides *sides, const MwPieces *pieces, MwCell cell);
/* Returns a side that a free-form piece does not have yet, if it can from `wanted`; or MW_NO_SIDE.
 */
guint mw_sides_find_spare(const MwSides *sides, guint32 piece, guint wanted);
