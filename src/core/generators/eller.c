/* Eller's algorithm works row by row, and knows only which cells of the current row are connected.
 * Each such set is a circular linked list of columns in left-to-right order. Sets never interleave,
 * so two neighbouring cells are in one set exactly when they are neighbours in its list. */
#include "carver.h"

/* The extra chance, in 256, of a passage down. It gives the usual 28% of dead ends, where even odds
 * give 29%. */
#define DOWNWARD_EXTRA 18U

typedef struct {
    guint16 previous, next;
} Ring;

MW_HOT guint16 select_column(guint condition, guint if_set, guint if_clear)
{
    return (guint16)(if_clear ^ ((if_set ^ if_clear) & -condition));
}

/* The ring updates are written without branches, which random choices would mispredict. Where a
 * step is not taken, its stores go to the spare entry at `columns`. */
static void carve_row(MwCarver *shared, Ring *ring, guint row)
{
    const MwGrid *grid = shared->maze->grid;
    const guint columns = grid->columns;
    const guint last_row = row + 1 == grid->rows;
    const guint sideways = mw_carver_sideways_chance(shared);
    guint8 *cells = shared->cells + grid->row[row].first;
    guint8 *below = cells + grid->stride;
    MwRandom random = shared->random;
    guint from_west = 0;
    for (guint column = 0; column < columns; column++) {
        const guint64 bits = mw_random_next(&random);
        const guint right = column + 1;
        const guint east = (right < columns) & (ring[column].next != right) &
                           (last_row | ((bits & 0xFF) < sideways));
        const guint16 after = ring[column].next;
        const guint16 before = ring[right].previous;
        ring[select_column(east, after, columns)].previous = before;
        ring[select_column(east, before, columns)].next = after;
        ring[select_column(east, right, columns)].previous = (guint16)column;

        const Ring own = {ring[column].previous, select_column(east, right, after)};
        const guint cut =
            (own.next != column) & (((bits >> 8 & 0xFF) < sideways - DOWNWARD_EXTRA) | last_row);
        ring[select_column(cut, own.previous, columns)].next = own.next;
        ring[select_column(cut, own.next, columns)].previous = own.previous;
        ring[column].previous = select_column(cut, column, own.previous);
        ring[column].next = select_column(cut, column, own.next);

        const guint south = !cut & !last_row;
        cells[column] |= (guint8)(east << MW_EAST | south << MW_SOUTH | from_west << MW_WEST);
        below[column] |= (guint8)(south << MW_NORTH);
        from_west = east;
    }
    shared->random = random;
}

gboolean mw_carve_eller(MwCarver carver)
{
    const MwGrid *grid = carver.maze->grid;
    g_autofree Ring *ring = g_new0(Ring, grid->columns + 1);
    for (guint column = 0; column < grid->columns; column++)
        ring[column] = (Ring){(guint16)column, (guint16)column};
    for (guint row = 0; row < grid->rows; row++) {
        if (!mw_carver_report(&carver, row * grid->columns))
            return FALSE;
        carve_row(&carver, ring, row);
    }
    return TRUE;
}
