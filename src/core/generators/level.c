#include "level.h"

MwMaze *mw_level_begin(MwCarver *carver)
{
    const MwGrid *tiles = carver->maze->grid;
    MwMaze *plan = mw_maze_new_sized(
        MW_GRID_SQUARE, (MwSize){(tiles->columns - 1) / 2, (tiles->rows - 1) / 2}, carver->error);
    if (!plan)
        return NULL;
    for (MwCell tile = 0; tile < tiles->slots; tile++)
        carver->cells[tile] = MW_SOLID;
    carver->maze = plan;
    carver->cells = plan->cells;
    carver->links = plan->grid->links;
    return plan;
}

MwCell mw_level_tile_of(const MwMaze *level, const MwMaze *plan, MwCell cell)
{
    const MwPosition at = mw_grid_locate(plan->grid, cell);
    return mw_grid_cell(level->grid, (MwPosition){2 * at.column + 1, 2 * at.row + 1});
}

MwCell mw_level_end_cell(const MwMaze *level, const MwMaze *plan, MwEnd end)
{
    const MwPosition at = mw_grid_locate(level->grid, mw_maze_end_cell(level, end));
    return mw_grid_cell(plan->grid, (MwPosition){MIN(at.column / 2, (int)plan->grid->columns - 1),
                                                 MIN(at.row / 2, (int)plan->grid->rows - 1)});
}

static void tunnel(MwMaze *level, MwCell from, MwCell to)
{
    MwPosition at = mw_grid_locate(level->grid, from);
    const MwPosition goal = mw_grid_locate(level->grid, to);
    /* The tunnel runs inward first, so that the border gets no wider gap than it must. */
    const gboolean from_side = at.column == 0 || at.column > goal.column;
    while (at.column != goal.column || at.row != goal.row) {
        level->cells[mw_grid_cell(level->grid, at)] = 0;
        if (at.row == goal.row || (from_side && at.column != goal.column))
            at.column += at.column < goal.column ? 1 : -1;
        else
            at.row += at.row < goal.row ? 1 : -1;
    }
}

void mw_level_finish(MwMaze *level, const MwMaze *plan)
{
    MW_FOR_EACH_FLOOR_CELL (cell, plan) {
        const MwCell tile = mw_level_tile_of(level, plan, cell);
        level->cells[tile] = 0;
        MW_FOR_EACH_SIDE (side, plan->cells[cell])
            level->cells[mw_grid_neighbour(level->grid, tile, side)] = 0;
    }
    for (MwEnd end = 0; end < MW_ENDS; end++)
        tunnel(level, mw_maze_end_cell(level, end),
               mw_level_tile_of(level, plan, mw_level_end_cell(level, plan, end)));
    mw_maze_join_tiles(level);
}
