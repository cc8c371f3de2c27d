/* Depth-first search. The stack holds the side that leads back from each cell of the way. */
#include "carver.h"

MW_HOT gboolean carve(MwCarver *carver, guint8 *way_back)
{
    MwCell cell = mw_carver_random_cell(carver);
    for (guint32 depth = 0;;) {
        const guint sides = mw_carver_unvisited(carver, cell);
        if (sides) {
            const guint side = mw_carver_pick(carver, sides);
            way_back[depth++] = (guint8)mw_links_back(&carver->links, cell, side);
            cell = mw_carver_open(carver, cell, side);
            if (!mw_carver_step(carver))
                return FALSE;
        } else if (depth > 0) {
            cell = mw_links_neighbour(&carver->links, cell, way_back[--depth]);
        } else {
            return TRUE;
        }
    }
}

MW_DEFINE_GENERATOR(mw_carve_backtracker, guint8, carve)
