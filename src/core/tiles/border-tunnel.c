#include "border-tunnel.h"

MwTunnel mw_tunnel_plan(const MwMaze *maze, MwEdge edge)
{
    const guint inward = maze->grid->links.back[mw_edge_side(edge)];
    MwCell tile = mw_edge_cell(edge);
    MwTunnel tunnel = {0, (guint)mw_maze_is_floor(maze, tile)};
    for (; !tunnel.touches && mw_grid_contains(maze->grid, tile); tunnel.length++) {
        tunnel.touches = mw_count_sides(mw_maze_inner_sides(maze, tile));
        tile = mw_grid_neighbour(maze->grid, tile, inward);
    }
    return tunnel;
}

void mw_tunnel_dig(MwMaze *maze, MwEdge place)
{
    const guint side = mw_edge_side(place);
    const MwTunnel tunnel = side == MW_NO_SIDE ? (MwTunnel){0} : mw_tunnel_plan(maze, place);
    MwCell tile = mw_edge_cell(place);
    mw_maze_set_solid(maze, tile, FALSE);
    for (guint i = 1; tunnel.touches && i < tunnel.length; i++) {
        tile = mw_grid_neighbour(maze->grid, tile, maze->grid->links.back[side]);
        mw_maze_set_solid(maze, tile, FALSE);
    }
}

/* Whether the row or column along this side is wall, but for at most the two endpoints' holes. */
static gboolean is_solid_border(const MwMaze *maze, MwCell tile, guint side)
{
    const MwGrid *grid = maze->grid;
    const MwPosition at = mw_grid_locate(grid, tile);
    const int length = (int)(side % 2 ? grid->rows : grid->columns);
    guint holes = 0;
    for (int i = 0; i < length; i++) {
        const MwPosition next = {side % 2 ? at.column : i, side % 2 ? i : at.row};
        holes += (guint)mw_maze_is_floor(maze, mw_grid_cell(grid, next));
    }
    return holes <= MW_ENDS;
}

/* With rooms at odd coordinates, an even size has a second layer of wall at the far side. */
static guint border_thickness(const MwGrid *grid, guint side)
{
    return (side == MW_EAST && grid->columns % 2 == 0) || (side == MW_SOUTH && grid->rows % 2 == 0)
               ? 2
               : 1;
}

void mw_tunnel_fill(MwMaze *maze, MwEnd end)
{
    const MwEdge gap = mw_maze_end_gap(maze, end);
    const guint side = mw_edge_side(gap);
    const guint inward = maze->grid->links.back[side];
    MwCell tile = mw_edge_cell(gap);
    for (guint depth = 0; gap != MW_NO_EDGE && depth < border_thickness(maze->grid, side);
         depth++) {
        if (tile == mw_maze_end_cell(maze, !end) ||
            mw_maze_passages(maze, tile) != mw_side_bit(inward) ||
            !is_solid_border(maze, tile, side))
            return;
        mw_maze_set_solid(maze, tile, TRUE);
        tile = mw_grid_neighbour(maze->grid, tile, inward);
    }
}
