/* Grows from a list of cells, taking the newest or, as often as the mix says, a random one. */
#include "carver.h"

MW_HOT gboolean carve(MwCarver *carver, MwCell *active)
{
    active[0] = mw_carver_random_cell(carver);
    for (guint32 length = 1; length > 0;) {
        const guint64 bits = mw_random_next(&carver->random);
        const guint32 at_random = mw_random_scale(bits >> 32, 100) < carver->mix;
        const guint32 index = length - 1 - (mw_random_scale(bits, length) & -at_random);
        const MwCell cell = active[index];
        const guint sides = mw_carver_unvisited(carver, cell);
        if (sides) {
            active[length++] = mw_carver_open(carver, cell, mw_carver_pick(carver, sides));
            if (!mw_carver_step(carver))
                return FALSE;
        } else {
            active[index] = active[--length];
        }
    }
    return TRUE;
}

MW_DEFINE_GENERATOR(mw_carve_growing_tree, MwCell, carve)
