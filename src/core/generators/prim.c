/* Prim's algorithm: repeatedly joins a random cell of the frontier to the maze. Frontier cells hold
 * MW_MARK. */
#include "carver.h"

MW_HOT guint32 extend_frontier(MwCarver *carver, MwCell cell, MwCell *frontier, guint32 length)
{
    for (guint side = 0; side < carver->links.sides; side++) {
        const MwCell next = mw_links_neighbour(&carver->links, cell, side);
        const guint fresh = carver->cells[next] == 0;
        carver->cells[next] |= (guint8)(fresh * MW_MARK);
        frontier[length] = next;
        length += fresh;
    }
    return length;
}

MW_HOT gboolean carve(MwCarver *carver, MwCell *frontier)
{
    const MwCell start = mw_carver_random_cell(carver);
    const guint first_sides = mw_carver_unvisited(carver, start);
    if (!first_sides)
        return TRUE;
    const MwCell second = mw_carver_open(carver, start, mw_carver_pick(carver, first_sides));
    guint32 length = extend_frontier(carver, start, frontier, 0);
    length = extend_frontier(carver, second, frontier, length);

    /* Each cell is picked one step before it is joined, which hides the latency of the cache
     * miss. */
    for (MwCell cell = MW_NO_CELL; cell != MW_NO_CELL || length > 0;) {
        MwCell drawn = MW_NO_CELL;
        if (length > 0) {
            const guint32 index = mw_random_below(&carver->random, length);
            drawn = frontier[index];
            frontier[index] = frontier[--length];
        }
        if (cell != MW_NO_CELL) {
            carver->cells[cell] = 0;
            mw_carver_open(carver, cell, mw_carver_pick(carver, mw_carver_visited(carver, cell)));
            length = extend_frontier(carver, cell, frontier, length);
        }
        cell = drawn;
        if (!mw_carver_step(carver))
            return FALSE;
    }
    return TRUE;
}

MW_DEFINE_GENERATOR(mw_carve_prim, MwCell, carve)
