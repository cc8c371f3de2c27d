/* The second change that keeps a maze perfect when one wall is toggled. */
#pragma once

#include "balance.h"
#include "progress.h"

/* Finds the nearest side whose toggling makes up for that of `query.toggled`, a side between two
 * floor cells that touches no crossing. The maze is not changed. */
MwBalance mw_find_balance(const MwMaze *maze, MwBalanceQuery query, MwEdge *balance,
                          const MwProgress *progress, GError **error);
