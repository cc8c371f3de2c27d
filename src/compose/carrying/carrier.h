/* Finds on another grid what is nearest to the cells and places of a maze. */
#pragma once

#include "design.h"
#include "geometry/motion.h"
#include "losses.h"

typedef struct {
    const MwMaze *from;
    MwDesign *to; /* with a writable maze */
    MwMotion motion;
    MwLosses losses;
} MwCarrier;

/* These return MW_NO_CELL or MW_NO_EDGE where nothing is near. `taken` may be NULL. */
MwCell mw_carry_cell(const MwCarrier *carrier, MwCell cell, const guint8 *taken);
MwEdge mw_carry_end(const MwCarrier *carrier, MwEdge place);

/* Returns the old cell in whose place a new one lies, or MW_NO_CELL. */
MwCell mw_carry_back(const MwCarrier *carrier, MwCell cell);

/* Returns a line of neighbours through the places of the cells. It keeps off those that are
 * `taken`, except at its start, and is cut short where it cannot. It may come to a cell twice. */
MwCellList *mw_carry_line(const MwCarrier *carrier, const MwCellList *cells, const guint8 *taken,
                          GError **error);

/* Where a line comes back to a cell, all that lies between goes. */
void mw_erase_loops(MwCellList *line);
