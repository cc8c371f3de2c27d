/* Opens each cell upward or to the right. */
#include "carver.h"

gboolean mw_carve_binary_tree(MwCarver carver)
{
    const MwGrid *grid = carver.maze->grid;
    const guint columns = grid->columns;
    for (guint row = 0; row < grid->rows; row++) {
        if (!mw_carver_report(&carver, row * columns))
            return FALSE;
        const guint sideways = row == 0 ? 256 : mw_carver_sideways_chance(&carver);
        guint8 *cells = carver.cells + grid->row[row].first;
        guint8 *above = cells - grid->stride;
        for (guint column = 0, west = 0; column < columns; column++) {
            const guint east =
                (column + 1 < columns) & (mw_random_next(&carver.random) >> 56 < sideways);
            const guint north = !east & (row > 0);
            cells[column] = (guint8)(east << MW_EAST | west << MW_WEST | north << MW_NORTH);
            above[column] |= (guint8)(north << MW_SOUTH);
            west = east;
        }
    }
    return TRUE;
}
