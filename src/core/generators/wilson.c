/* Wilson's algorithm, by loop-erased random walks. Each cell that a walk leaves holds MW_MARK and
 * the side by which it was last left, so retracing the walk skips its loops. */
#include "carver.h"

/* Walks until it meets the maze. A step into a solid cell stays where it is. */
MW_HOT gboolean wander(MwCarver *carver, MwCell start)
{
    for (MwCell cell = start;;) {
        const guint side = mw_carver_pick_any(carver);
        const MwCell next = mw_links_neighbour(&carver->links, cell, side);
        const guint8 state = carver->cells[next];
        carver->cells[cell] = (guint8)(MW_MARK | side);
        if ((guint8)(state - 1) < MW_OPEN_SIDES)
            return TRUE;
        if (G_UNLIKELY(++carver->steps % MW_PROGRESS_STRIDE == 0) &&
            !mw_carver_report(carver, start))
            return FALSE;
        if (G_UNLIKELY(state == MW_SOLID))
            continue;
        cell = next;
    }
}

MW_HOT void retrace(MwCarver *carver, MwCell cell)
{
    guint8 way_in = 0;
    while (carver->cells[cell] & MW_MARK) {
        const guint side = carver->cells[cell] & MW_OPEN_SIDES;
        carver->cells[cell] = way_in | mw_side_bit(side);
        way_in = mw_side_bit(mw_links_back(&carver->links, cell, side));
        cell = mw_links_neighbour(&carver->links, cell, side);
    }
    carver->cells[cell] |= way_in;
}

/* Any root gives a uniform spanning tree, but walks find one in the middle soonest. */
MW_HOT MwCell choose_root(MwCarver *carver)
{
    const MwGrid *grid = carver->maze->grid;
    const MwCell middle = mw_grid_cell_at(grid, mw_rect_center(grid->bounds));
    return carver->cells[middle] & MW_SOLID ? mw_carver_random_cell(carver) : middle;
}

MW_HOT gboolean carve(MwCarver *carver)
{
    /* The root gets a dummy open side, so that the first walk recognises it as part of the maze. */
    MwCell lone_root = choose_root(carver);
    carver->cells[lone_root] = 1;
    for (MwCell cell = 0, end = carver->maze->grid->slots; cell < end; cell++) {
        if ((guint8)(carver->cells[cell] - 1) < MW_SOLID)
            continue;
        if (!wander(carver, cell))
            return FALSE;
        if (lone_root != MW_NO_CELL)
            carver->cells[lone_root] = 0;
        lone_root = MW_NO_CELL;
        retrace(carver, cell);
    }
    if (lone_root != MW_NO_CELL)
        carver->cells[lone_root] = 0;
    return TRUE;
}

gboolean mw_carve_wilson(MwCarver carver)
{
    gboolean done = FALSE;
    MW_WITH_FOLDED_LINKS(carver.links, done = carve(&carver));
    return done;
}
