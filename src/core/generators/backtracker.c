/* Depth-first search. The stack holds the side that leads back from each cell of the way. Cells are
 * only marked on the way in, and opened on the way back, so that no step waits for a store. */
#include "carver.h"

MW_HOT gboolean carve(MwCarver *carver, guint8 *way_back)
{
    MwCell cell = mw_carver_random_cell(carver);
    carver->cells[cell] = MW_MARK;
    for (guint32 depth = 0;;) {
        const guint sides = mw_carver_unvisited(carver, cell);
        if (sides) {
            const guint side = mw_carver_pick(carver, sides);
            way_back[depth++] = (guint8)mw_links_back(&carver->links, cell, side);
            cell = mw_links_neighbour(&carver->links, cell, side);
            carver->cells[cell] = MW_MARK;
            if (!mw_carver_step(carver))
                return FALSE;
            continue;
        }
        carver->cells[cell] &= (guint8)~MW_MARK;
        if (depth == 0)
            return TRUE;
        cell = mw_carver_open(carver, cell, way_back[--depth]);
    }
}

MW_DEFINE_GENERATOR(mw_carve_backtracker, guint8, carve)
