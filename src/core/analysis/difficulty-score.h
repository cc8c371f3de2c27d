/* How hard a maze is: the effort of a simulated solver. docs/printing.md gives the formula. */
#pragma once

#include "search-tree.h"

typedef struct {
    double total;        /* in steps */
    guint32 wrong_turns; /* the branches off the solution that are larger than MW_GLANCE */
} MwEffort;

/* `tree` must be a complete search from the entry that has reached the exit. `scratch` needs an
 * element for each slot of the grid. `centers` caches the cells' centres, and may be NULL. */
MwEffort mw_difficulty_effort(const MwMaze *maze, const MwSearchTree *tree, const MwPoint *centers,
                              guint32 *scratch);

/* Returns the score that users see. It is a square root, so it grows with a maze's width and not
 * with its area. */
double mw_difficulty_score(double effort);
