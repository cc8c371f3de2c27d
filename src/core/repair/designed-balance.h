/* Keeps a maze perfect that has false ends or false paths: its parts stay apart, and its solution
 * off the false paths. That takes a search of the whole maze. */
#pragma once

#include "balance.h"
#include "progress.h"

gboolean mw_balance_needs_design(const MwMaze *maze);

/* Like mw_find_balance(). It returns MW_BALANCE_NEEDLESS wherever the design has no say. */
MwBalance mw_find_designed_balance(const MwMaze *maze, MwBalanceQuery query, MwEdge *balance,
                                   const MwProgress *progress, GError **error);
