/* Splits the area with a wall that has one door, then splits both parts, down to corridors.
 * As every wall stands at the start, only the doors and corridors are carved. */
#include "carver.h"

/* Index 0 is across, 1 is down. */
typedef struct {
    MwCell corner;
    guint32 extent[2];
} Area;

MW_HOT void open_toward(guint8 *cells, MwCell cell, guint32 step, guint axis)
{
    cells[cell] |= mw_side_bit(MW_EAST + axis);
    cells[cell + step] |= mw_side_bit((MW_WEST + axis) % 4);
}

gboolean mw_carve_division(MwCarver carver)
{
    const MwGrid *grid = carver.maze->grid;
    const guint32 steps[] = {1, grid->stride};
    const guint sideways = mw_carver_sideways_chance(&carver);
    g_autofree Area *pending = g_new(Area, grid->columns + grid->rows);
    pending[0] = (Area){grid->row[0].first, {grid->columns, grid->rows}};
    for (guint count = 1; count > 0;) {
        Area area = pending[--count];
        while (MIN(area.extent[0], area.extent[1]) > 1) {
            const guint64 bits = mw_random_next(&carver.random);
            const guint32 tall = area.extent[1] * sideways;
            const guint32 wide = area.extent[0] * (256 - sideways);
            const guint axis = mw_random_below(&carver.random, tall + wide) < tall;
            const guint32 cut = 1 + mw_random_scale(bits, area.extent[axis] - 1);
            const guint32 door = mw_random_scale(bits >> 32, area.extent[!axis]);
            open_toward(carver.cells, area.corner + (cut - 1) * steps[axis] + door * steps[!axis],
                        steps[axis], axis);
            const guint32 taken[] = {axis ? 0 : cut, axis ? cut : 0};
            pending[count++] = (Area){area.corner + cut * steps[axis],
                                      {area.extent[0] - taken[0], area.extent[1] - taken[1]}};
            area = (Area){area.corner, {axis ? area.extent[0] : cut, axis ? cut : area.extent[1]}};
        }
        const guint axis = area.extent[1] > 1;
        const guint32 length = area.extent[0] * area.extent[1];
        for (guint32 i = 0; i + 1 < length; i++)
            open_toward(carver.cells, area.corner + i * steps[axis], steps[axis], axis);
        carver.steps += length;
        if (carver.steps % MW_PROGRESS_STRIDE < length && !mw_carver_report(&carver, carver.steps))
            return FALSE;
    }
    return TRUE;
}
