#include "picture-route.h"

#include "repair/repair.h"
#include "route-winding.h"

#define PATCH_SIDE 3
#define CELLS_A_PATCH 32U

/* Each cell of the picture is a block of 2x2 maze cells. The walk follows each closed side of a
 * block clockwise, and crosses each open one. These are the cells at which sides 0 to 3 start. */
static const MwPosition quarters[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

/* Connects the picture to the top or left edge, whichever is nearer, and returns the side at that
 * edge. The other two edges cannot be used, because a maze of odd size has a spare row there. */
static MwEdge add_lead_in(MwMaze *picture)
{
    MwEdge start = MW_NO_EDGE;
    int shortest = G_MAXINT;
    MW_FOR_EACH_FLOOR_CELL (cell, picture) {
        const MwPosition at = mw_grid_locate(picture->grid, cell);
        if (MIN(at.column, at.row) < shortest) {
            shortest = MIN(at.column, at.row);
            start = mw_edge(cell, at.column < at.row ? MW_WEST : MW_NORTH);
        }
    }
    for (; shortest > 0; shortest--) {
        start = mw_edge(mw_maze_beyond(picture, start), mw_edge_side(start));
        mw_maze_set_solid(picture, mw_edge_cell(start), FALSE);
    }
    return start;
}

static MwCell cell_at_corner(const MwMaze *maze, const MwMaze *picture, MwEdge corner)
{
    const MwPosition block = mw_grid_locate(picture->grid, mw_edge_cell(corner));
    const MwPosition quarter = quarters[mw_edge_side(corner)];
    return mw_grid_cell(
        maze->grid, (MwPosition){2 * block.column + quarter.column, 2 * block.row + quarter.row});
}

MwCellList *mw_picture_route(const MwMaze *maze, MwMaze *picture, MwRandom *random,
                             MwEdge ends[MW_ENDS], const MwProgress *progress, GError **error)
{
    const MwLinks *links = &picture->grid->links;
    const MwEdge door = add_lead_in(picture);
    /* Kruskal's spanning tree has many short branches, so the walk round it starts with many
     * bends. */
    if (!mw_carve(picture, (MwCarving){.algorithm = MW_ALGORITHM_KRUSKAL}, random, progress, error))
        return NULL;
    g_autoptr(MwCellList) route = mw_cell_list_new();
    for (MwEdge at = mw_links_next(links, door);;) {
        if (!mw_cell_list_append(route, cell_at_corner(maze, picture, at), error))
            return NULL;
        if (at == door)
            break;
        at = mw_links_next(links, mw_maze_is_open(picture, at) ? mw_links_twin(links, at) : at);
    }
    ends[MW_ENTRY] = mw_edge(route->at[0], mw_edge_side(door));
    ends[MW_EXIT] = mw_edge(route->at[route->len - 1], mw_edge_side(door));
    return mw_wind_route(maze->grid, route, random, progress, error) ? g_steal_pointer(&route)
                                                                     : NULL;
}

gboolean mw_picture_camouflage(MwMaze *maze, MwCarving carving, MwRandom *random,
                               const MwProgress *progress, GError **error)
{
    const MwGrid *grid = maze->grid;
    if (carving.algorithm == MW_ALGORITHM_BACKTRACKER && carving.bias == MW_BIAS_NONE)
        return TRUE;
    g_autofree guint8 *patches = mw_new(guint8, grid->slots, error);
    if (!patches)
        return FALSE;
    for (guint32 patch = 0; patch < grid->cell_count / CELLS_A_PATCH; patch++) {
        const MwPosition at = mw_grid_locate(grid, mw_random_below(random, grid->slots));
        for (int i = 0; i < PATCH_SIDE * PATCH_SIDE; i++)
            patches[mw_grid_cell(
                grid, (MwPosition){at.column + i % PATCH_SIDE, at.row + i / PATCH_SIDE})] = TRUE;
    }
    return mw_regenerate_region(maze, patches, carving, NULL, mw_random_next(random), progress,
                                error);
}
