/* Walks at random until stuck, and then hunts in reading order for a visited cell with an unvisited
 * neighbour. The hunt passes each cell only once. Cells that a walk enters behind the hunt's
 * position are listed and tried first, which keeps the time linear in any outline. */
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
