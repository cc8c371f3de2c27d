/* Walks until stuck, then hunts in reading order for a visited cell to walk on from.
 *
 * The hunt passes each cell once. Cells that a walk enters behind it are kept in a list and hunted
 * first, which keeps the time linear in any outline. */
#include "carver.h"

MW_HOT guint32 walk(MwCarver *carver, MwCell from, MwCell hunted, MwCell *behind, guint32 length)
{
    const guint32 end = mw_carver_walk(carver, from, behind, length);
    for (guint32 i = length; i < end; i++) {
        behind[length] = behind[i];
        length += behind[i] < hunted;
    }
    return length;
}

MW_HOT gboolean carve(MwCarver *carver, MwCell *behind)
{
    guint32 length = walk(carver, mw_carver_random_cell(carver), 0, behind, 0);
    for (MwCell hunted = 0, end = carver->maze->grid->slots; hunted < end || length > 0;) {
        const MwCell cell = length > 0 ? behind[length - 1] : hunted;
        if ((carver->cells[cell] & MW_OPEN_SIDES) && mw_carver_unvisited(carver, cell))
            length = walk(carver, cell, hunted, behind, length);
        else if (length > 0)
            length--;
        else if (++hunted % MW_PROGRESS_STRIDE == 0 && !mw_carver_report(carver, hunted))
            return FALSE;
    }
    return TRUE;
}

MW_DEFINE_GENERATOR(mw_carve_hunt_and_kill, MwCell, carve)
