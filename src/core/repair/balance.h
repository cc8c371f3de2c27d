/* The question that keeps a maze perfect, and the choice among the sides that answer it. */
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
    GHashTable *spared; /* the set of sides, by either half, not to change; may be NULL */
    guint32 budget;     /* how many cells the search may visit */
    MwEdge favourite;   /* the side to change if it will do, such as one that keeps a symmetry */
} MwBalanceQuery;

typedef struct {
    const MwMaze *maze;
    MwBalanceQuery query;
    MwEdge best;
    double best_distance;
} MwBalanceChoice;

gboolean mw_balance_is_toggled(const MwBalanceChoice *choice, MwEdge edge);

/* Takes the side if it may change, and is the nearest so far to the toggled one. */
void mw_balance_consider(MwBalanceChoice *choice, MwEdge edge);

/* Gives the best side, or fails if there was none. */
MwBalance mw_balance_conclude(const MwBalanceChoice *choice, MwEdge *balance, GError **error);
