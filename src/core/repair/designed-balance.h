/* Balancing for a maze with false ends or false paths. A false entry or exit must stay cut off from
 * the solution, and the solution must not use a false path. That takes a search of the whole
 * maze. */
#pragma once

#include "balance.h"
#include "progress.h"

gboolean mw_balance_needs_design(const MwMaze *maze);

/* Like mw_find_balance(). Returns MW_BALANCE_NEEDLESS if those rules do not restrict the choice,
 * which leaves it to the ordinary search. */
MwBalance mw_find_designed_balance(const MwMaze *maze, MwBalanceQuery query, MwEdge *balance,
                                   const MwProgress *progress, GError **error);
