/* Disjoint sets of cells (union-find). A zeroed array has every cell in a set of its own. */
#pragma once

#include "grid.h"

/* Above 0, the parent; otherwise the cell is a root, and this is minus its rank. */
typedef gint32 MwSetLink;

MW_HOT MwCell mw_sets_find(MwSetLink *sets, MwCell cell)
{
    while (sets[cell] > 0) {
        const MwSetLink grandparent = sets[sets[cell]];
        if (grandparent > 0)
            sets[cell] = grandparent;
        cell = (MwCell)sets[cell];
    }
    return cell;
}

MW_HOT gboolean mw_sets_together(MwSetLink *sets, MwCell a, MwCell b)
{
    return mw_sets_find(sets, a) == mw_sets_find(sets, b);
}

/* FALSE if they were one set already. */
MW_HOT gboolean mw_sets_join(MwSetLink *sets, MwCell a, MwCell b)
{
    a = mw_sets_find(sets, a);
    b = mw_sets_find(sets, b);
    if (a == b)
        return FALSE;
    const MwCell root = sets[a] <= sets[b] ? a : b;
    const MwCell child = a ^ b ^ root;
    sets[root] -= sets[a] == sets[b];
    sets[child] = (MwSetLink)root;
    return TRUE;
}
