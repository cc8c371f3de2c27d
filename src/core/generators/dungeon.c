/* A roguelike level. Its rooms are the cells of a square maze, which become the tiles at odd
 * coordinates; each walk ends in a chamber. */
#include "carver.h"

#include "repair/completion.h"

static MwCell tile_of(const MwMaze *dungeon, const MwMaze *rooms, MwCell room)
{
    const MwPosition at = mw_grid_locate(rooms->grid, room);
    return mw_grid_cell(dungeon->grid, (MwPosition){2 * at.column + 1, 2 * at.row + 1});
}

static void make_chamber(MwCarver *carver, MwMaze *dungeon, MwCell room)
{
    const guint sides = mw_maze_inner_sides(carver->maze, room);
    MW_FOR_EACH_SIDE (side, sides)
        mw_carver_open(carver, room, side);
    if (sides >> MW_EAST & sides >> MW_SOUTH & 1)
        dungeon->cells[tile_of(dungeon, carver->maze, room) + dungeon->grid->stride + 1] = 0;
}

static gboolean walk_all_rooms(MwCarver *carver, MwMaze *dungeon)
{
    const guint32 count = carver->maze->grid->cell_count;
    g_autofree MwCell *starts = mw_new(MwCell, 2 * (gsize)count, carver->error);
    if (!starts)
        return FALSE;
    MwCell *walked = starts + count;
    guint32 listed = 0;
    MW_FOR_EACH_FLOOR_CELL (room, carver->maze)
        starts[listed++] = room;
    if (!mw_random_shuffle(&carver->random, starts, count, carver->progress, carver->error))
        return FALSE;
    for (guint32 i = 0; i < count; i++) {
        if (!mw_carver_step(carver))
            return FALSE;
        if (carver->cells[starts[i]])
            continue;
        walked[0] = starts[i];
        make_chamber(carver, dungeon, walked[mw_carver_walk(carver, starts[i], walked, 1) - 1]);
    }
    return TRUE;
}

static void lay_floor(MwMaze *dungeon, const MwMaze *rooms)
{
    MW_FOR_EACH_FLOOR_CELL (room, rooms) {
        const MwCell tile = tile_of(dungeon, rooms, room);
        dungeon->cells[tile] = 0;
        MW_FOR_EACH_SIDE (side, rooms->cells[room])
            dungeon->cells[mw_grid_neighbour(dungeon->grid, tile, side)] = 0;
    }
}

/* Makes floor from the tile to the nearest room. */
static void tunnel(MwMaze *dungeon, const MwGrid *rooms, MwCell tile)
{
    MwPosition at = mw_grid_locate(dungeon->grid, tile);
    const MwPosition room = {MIN(at.column | 1, 2 * (int)rooms->columns - 1),
                             MIN(at.row | 1, 2 * (int)rooms->rows - 1)};
    /* The tunnel runs inward first, so that the border gets no wider gap than it must. */
    const gboolean from_side = at.column == 0 || at.column > room.column;
    while (at.column != room.column || at.row != room.row) {
        dungeon->cells[mw_grid_cell(dungeon->grid, at)] = 0;
        if (at.row == room.row || (from_side && at.column != room.column))
            at.column += at.column < room.column ? 1 : -1;
        else
            at.row += at.row < room.row ? 1 : -1;
    }
}

gboolean mw_carve_dungeon(MwCarver carver)
{
    MwMaze *dungeon = carver.maze;
    const MwSize size = {(dungeon->grid->columns - 1) / 2, (dungeon->grid->rows - 1) / 2};
    g_autoptr(MwMaze) rooms = mw_maze_new_sized(MW_GRID_SQUARE, size, carver.error);
    if (!rooms)
        return FALSE;
    for (MwCell tile = 0; tile < dungeon->grid->slots; tile++)
        dungeon->cells[tile] = MW_SOLID;
    carver.maze = rooms;
    carver.cells = rooms->cells;
    carver.links = rooms->grid->links;
    if (!walk_all_rooms(&carver, dungeon) ||
        !mw_complete(rooms, (MwPreference){.keeps_loops = TRUE}, &carver.random, carver.progress,
                     carver.error))
        return FALSE;
    lay_floor(dungeon, rooms);
    for (MwEnd end = 0; end < MW_ENDS; end++)
        tunnel(dungeon, rooms->grid, mw_maze_end_cell(dungeon, end));
    mw_maze_join_tiles(dungeon);
    return TRUE;
}
