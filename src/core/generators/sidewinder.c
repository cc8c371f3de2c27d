/* Cuts each row into runs, and opens one cell of each run upward. The top row is one run. */
#include "carver.h"

gboolean mw_carve_sidewinder(MwCarver carver)
{
    const MwGrid *grid = carver.maze->grid;
    const guint columns = grid->columns;
    for (guint row = 0; row < grid->rows; row++) {
        if (!mw_carver_report(&carver, row * columns))
            return FALSE;
        const guint sideways = row == 0 ? 256 : mw_carver_sideways_chance(&carver);
        guint8 *cells = carver.cells + grid->row[row].first;
        guint8 *above = cells - grid->stride;
        for (guint column = 0, run = 0; column < columns; column++) {
            const guint64 bits = mw_random_next(&carver.random);
            const guint east = (column + 1 < columns) & (bits >> 56 < sideways);
            const guint north = !east & (row > 0);
            const guint door = column - mw_random_scale(bits, run + 1);
            cells[column] = (guint8)(east << MW_EAST | (guint)(run > 0) << MW_WEST);
            cells[door] |= (guint8)(north << MW_NORTH);
            above[door] |= (guint8)(north << MW_SOUTH);
            run = (run + 1) & -east;
        }
    }
    return TRUE;
}
