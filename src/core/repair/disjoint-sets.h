/* Disjoint sets of cells (union-find). A zeroed array has every cell in a set of its own. */
#pragma once

#include "grid/grid.h"

/* A positive value is the parent cell. Any other marks a root, and is its rank negated. */
typedef gint32 MwSetLink;

/* Returns the cell's parent, or the cell itself if it is a root. It has no branch, as the processor
 * could not predict one. */
MW_HOT MwCell mw_sets_climb(const MwSetLink *sets, MwCell cell)
{
    const MwSetLink link = sets[cell];
    return cell ^ ((cell ^ (MwCell)link) & -(MwCell)(link > 0));
}

/* Returns the root of the cell's set. Path compression keeps the trees so flat that three
 * branch-free steps nearly always reach it. */
MW_HOT MwCell mw_sets_find(MwSetLink *sets, MwCell cell)
{
    const MwSetLink link = sets[cell];
    const MwCell parent = mw_sets_climb(sets, cell);
    MwCell root = mw_sets_climb(sets, mw_sets_climb(sets, parent));
    while (G_UNLIKELY(sets[root] > 0)) {
        root = (MwCell)sets[root];
        sets[parent] = (MwSetLink)root;
    }
    sets[cell] = link ^ ((link ^ (MwSetLink)root) & -(link > 0));
    return root;
}

MW_HOT gboolean mw_sets_together(MwSetLink *sets, MwCell a, MwCell b)
{
    return mw_sets_find(sets, a) == mw_sets_find(sets, b);
}

/* Merges two sets by rank. Returns FALSE if the cells were in one set already. */
MW_HOT gboolean mw_sets_join(MwSetLink *sets, MwCell a, MwCell b)
{
    a = mw_sets_find(sets, a);
    b = mw_sets_find(sets, b);
    const MwSetLink ranks[] = {sets[a], sets[b]};
    const gboolean apart = a != b;
    const MwCell root = a ^ ((a ^ b) & -(MwCell)(ranks[0] > ranks[1]));
    /* If they are one set, the second store puts the root back. */
    sets[a ^ b ^ root] = (MwSetLink)root;
    sets[root] = MIN(ranks[0], ranks[1]) - (apart & (ranks[0] == ranks[1]));
    return apart;
}
