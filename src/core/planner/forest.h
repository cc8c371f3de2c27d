/* A plan of a maze, as a forest in its floor graph: the solution, and the trees of the wrong ways.
 */
#pragma once

#include "floor-graph.h"

typedef struct {
    const MwGraph *graph;
    MwCellList *solution; /* its nodes, from the entry on */
    /* For each node: the arc by which its parent reaches it. It is NULL in a root, and in a node of
     * a drawn route, whose passages are pinned. */
    const MwArc **entered_by;
    guint32 *places; /* for each node of the solution: one more than its index there; else 0 */
} MwForest;

gboolean mw_forest_init(MwForest *forest, const MwGraph *graph, GError **error);
void mw_forest_clear(MwForest *forest);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwForest, mw_forest_clear)

/* Takes the solution on to a node, by an arc that may be NULL. If it has passed that node already,
 * it is cut back to there instead. */
void mw_forest_extend_solution(MwForest *forest, MwNode node, const MwArc *arc);

/* Opens the passages of the plan, and those that the symmetry makes like them. */
void mw_forest_open(const MwForest *forest, MwMaze *maze, const MwSymmetry *symmetry);
