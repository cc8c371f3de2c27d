/* Balancing: when the user toggles one wall, finds a second one to toggle so that the maze stays
 * perfect. */
#pragma once

#include "balance.h"
#include "progress.h"

/* Gives the nearest side to toggle along with `query.toggled`, which must lie between two floor
 * cells and touch no crossing. Call it before toggling; it does not change the maze. */
MwBalance mw_find_balance(const MwMaze *maze, MwBalanceQuery query, MwEdge *balance,
                          const MwProgress *progress, GError **error);
