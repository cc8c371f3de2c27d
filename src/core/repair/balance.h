/* What the two balancing searches share: the query, and the choice of the best candidate. See
 * keep-perfect.c for the algorithm. */
#pragma once

#include "maze/maze.h"

typedef enum {
    MW_BALANCE_FAILED,
    MW_BALANCE_FOUND,
    MW_BALANCE_NEEDLESS,   /* the toggle makes no loop and cuts nothing off */
    MW_BALANCE_UNFINISHED, /* the search needs a larger budget */
} MwBalance;

typedef struct {
    MwEdge toggled;
    GHashTable *spared; /* sides that must not change, as seen from either cell; may be NULL */
    guint32 budget;     /* how many cells the search may visit */
    MwEdge favourite;   /* preferred if it is a candidate, such as to keep a symmetry */
} MwBalanceQuery;

typedef struct {
    const MwMaze *maze;
    MwBalanceQuery query;
    MwEdge best;
    double best_distance;
} MwBalanceChoice;

gboolean mw_balance_is_toggled(const MwBalanceChoice *choice, MwEdge edge);

/* Makes the side the best candidate if it may change and is the nearest so far. */
void mw_balance_consider(MwBalanceChoice *choice, MwEdge edge);

/* Gives the best candidate, or fails with a message for the user if there was none. */
MwBalance mw_balance_conclude(const MwBalanceChoice *choice, MwEdge *balance, GError **error);
