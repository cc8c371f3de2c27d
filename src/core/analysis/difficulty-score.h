/* How hard a maze is: the effort of a simulated solver. docs/printing.md gives the formula. */
#pragma once

#include "search-tree.h"

typedef struct {
    double total;        /* in steps */
    guint32 wrong_turns; /* the side branches of the solution that cannot be seen to end */
} MwEffort;

/* `tree` is complete from the entry and has reached the exit; `scratch` has a value a cell.
 * `centers` are those of the cells, where they are known; it may be NULL. */
MwEffort mw_difficulty_effort(const MwMaze *maze, const MwSearchTree *tree, const MwPoint *centers,
                              guint32 *scratch);

/* The figure that users see. It grows about as the side of a maze does, not as its area. */
double mw_difficulty_score(double effort);
