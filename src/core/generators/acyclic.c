/* A depth-first search over tiles, which digs a tile only if it has just one floor neighbour.
 *
 * Sometimes the search walls the exit in. It then starts again, which keeps every result a plain
 * depth-first maze and the expected time linear. During the search, a tile's byte holds the number
 * of its floor neighbours, plus MW_MARK once it is floor itself. */
#include "carver.h"

MW_HOT void lay_floor(MwCarver *carver, MwCell tile)
{
    carver->cells[tile] |= MW_MARK;
    for (guint side = 0; side < 4; side++)
        carver->cells[mw_links_neighbour(&carver->links, tile, side)]++;
}

/* The sides with a wall tile behind them whose only floor neighbour is this tile. */
MW_HOT guint openable_sides(const MwCarver *carver, MwCell tile, MwCell exit)
{
    guint sides = 0;
    for (guint side = 0; side < 4; side++) {
        const MwCell next = mw_links_neighbour(&carver->links, tile, side);
        if (G_UNLIKELY(next == exit) && carver->cells[next] == 1)
            return mw_side_bit(side);
        sides |= (guint)(carver->cells[next] == 1) << side;
    }
    return sides;
}

MW_HOT gboolean search(MwCarver *carver, guint8 *way_back, MwCell tile, MwCell exit)
{
    lay_floor(carver, tile);
    for (guint32 depth = 0;;) {
        const guint sides = openable_sides(carver, tile, exit);
        if (sides) {
            const guint side = mw_carver_pick(carver, sides);
            way_back[depth++] = carver->links.back[side];
            tile = mw_links_neighbour(&carver->links, tile, side);
            lay_floor(carver, tile);
        } else if (depth > 0) {
            tile = mw_links_neighbour(&carver->links, tile, way_back[--depth]);
        } else {
            return TRUE;
        }
        if (!mw_carver_step(carver))
            return FALSE;
    }
}

MW_HOT gboolean carve(MwCarver *carver, guint8 *way_back)
{
    const MwCell exit = mw_maze_end_cell(carver->maze, MW_EXIT);
    const guint32 slots = carver->maze->grid->slots;
    guint8 *cells = carver->cells;
    while (!(cells[exit] & MW_MARK)) {
        for (MwCell tile = 0; tile < slots; tile++)
            cells[tile] &= MW_SOLID;
        if (!search(carver, way_back, mw_maze_end_cell(carver->maze, MW_ENTRY), exit))
            return FALSE;
    }
    for (MwCell tile = 0; tile < slots; tile++)
        cells[tile] = cells[tile] & MW_MARK ? 0 : MW_SOLID;
    mw_maze_join_tiles(carver->maze);
    return TRUE;
}

MW_DEFINE_GENERATOR(mw_carve_acyclic, guint8, carve)
