/* Opens each cell upward or to the left. The two open edges then meet at the usual entry, and the
 * usual solution runs across the maze, not around it. */
#include "carver.h"

#include <string.h>

/* Sets `west` to 1 for each cell that opens to the left, with a chance of `sideways` in 256, and to
 * 0 otherwise. A 0 follows the last cell. */
static void toss_coins(MwRandom *random, guint8 *restrict west, guint count, guint sideways)
{
    for (guint first = 0; first < count; first += 8) {
        const guint64 bits = GUINT64_TO_LE(mw_random_next(random));
        memcpy(west + first, &bits, sizeof bits);
    }
    for (guint column = 0; column < count; column++)
        west[column] = west[column] < sideways;
    west[0] = west[count] = 0;
}

static void carve_row(guint8 *restrict cells, guint8 *restrict above, const guint8 *restrict west,
                      guint count, guint8 has_above)
{
    for (gsize column = 0; column < count; column++) {
        const guint8 north = (west[column] ^ 1) & has_above;
        cells[column] =
            (guint8)(west[column + 1] << MW_EAST | west[column] << MW_WEST | north << MW_NORTH);
        above[column] |= (guint8)(north << MW_SOUTH);
    }
}

gboolean mw_carve_binary_tree(MwCarver carver)
{
    const MwGrid *grid = carver.maze->grid;
    g_autofree guint8 *coins = g_malloc0(grid->columns + sizeof(guint64));
    for (guint row = 0; row < grid->rows; row++) {
        if (!mw_carver_report(&carver, row * grid->columns))
            return FALSE;
        guint8 *cells = carver.cells + grid->row[row].first;
        toss_coins(&carver.random, coins, grid->columns,
                   row == 0 ? 256 : mw_carver_sideways_chance(&carver));
        carve_row(cells, cells - grid->stride, coins, grid->columns, row > 0);
    }
    return TRUE;
}
