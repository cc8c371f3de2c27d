/* The second change that keeps a maze perfect when one wall is toggled. */
#pragma once

#include "maze.h"
#include "progress.h"

typedef enum {
    MW_BALANCE_FAILED,
    MW_BALANCE_FOUND,
    MW_BALANCE_NEEDLESS,   /* the toggle makes no loop and cuts nothing off */
    MW_BALANCE_UNFINISHED, /* the search needs a larger budget */
} MwBalance;

typedef struct {
    MwEdge toggled;
    GHashTable *spared; /* the set of sides, by either half, not to change; may be NULL */
    guint32 budget;     /* how many cells the search may visit */
} MwBalanceQuery;

/* Finds the nearest side whose toggling makes up for that of `query.toggled`, a side between two
 * floor cells that touches no crossing. The maze is not changed. */
MwBalance mw_find_balance(const MwMaze *maze, MwBalanceQuery query, MwEdge *balance,
                          const MwProgress *progress, GError **error);
