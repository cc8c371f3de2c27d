/* Gives each door a side number in its two cells, and finds the connected components.
 *
 * On a lattice, a side can only join two cells that are neighbours in the lattice. A narrow
 * diagonal neck may have no door between such neighbours. It then gets connectors: unused cells of
 * the lattice that have no area, lie in the door, and form a chain from one piece to the other.
 * They are the only way through, so a maze always leaves them open. */
#pragma once

#include "pieces.h"
#include "repair/disjoint-sets.h"

typedef struct {
    MwCell cell, before, after;
    MwRun run; /* of the piece on the side of `before` */
} MwConnector;

typedef struct {
    MwSetLink *sets; /* the connected components of the pieces */
    guint8 *used;    /* for each piece, a bit for each side number in use */
    GArray *connectors;
    GHashTable *holders; /* from a lattice cell to its piece; MW_OUTSIDE_PIECE for a connector */
} MwSides;

void mw_sides_init(MwSides *sides, const MwPieces *pieces);
void mw_sides_clear(MwSides *sides);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSides, mw_sides_clear)

/* Whether a cell of the lattice is part of the maze. */
gboolean mw_sides_use_cell(const MwSides *sides, const MwPieces *pieces, MwCell cell);
/* Returns a side number that a free-form piece does not use yet, preferably one of the bits in
 * `wanted`. Returns MW_NO_SIDE if all are used. */
guint mw_sides_find_spare(const MwSides *sides, guint32 piece, guint wanted);
