#include "false-paths.h"

#include "constraints/route.h"

/* A cell with a locked passage could lead back to the path, and so close a loop. */
static gboolean is_free(const MwMaze *maze, MwCell cell, const MwCellList *route)
{
    return mw_maze_is_floor(maze, cell) && !(maze->locks[cell] & maze->cells[cell]) &&
           cell != mw_maze_end_cell(maze, MW_ENTRY) && cell != mw_maze_end_cell(maze, MW_EXIT) &&
           !mw_layer_find(maze->layer,
                          MW_FALSE_END_KINDS | MW_KIND(MW_ITEM_ROOM) | MW_KIND(MW_ITEM_FALSE_PATH),
                          cell) &&
           !(route && mw_cell_list_index(route, cell) < route->len);
}

static gboolean starts_at_crossing_of(const MwCellList *route, MwCell cell)
{
    guint passes = 0;
    for (guint32 i = 0; route && i < route->len; i++)
        passes += route->at[i] == cell;
    return passes > 1;
}

guint32 mw_false_path_add(MwMaze *maze, const MwCellList *cells, const MwCellList *route)
{
    g_autoptr(MwCellList) laid = mw_cell_list_new();
    if (cells->len < 2 || !mw_maze_is_floor(maze, cells->at[0]) ||
        starts_at_crossing_of(route, cells->at[0]) || !mw_cell_list_reserve(laid, cells->len, NULL))
        return 0;
    laid->at[laid->len++] = cells->at[0];
    while (laid->len < cells->len && is_free(maze, cells->at[laid->len], route)) {
        const MwCell cell = cells->at[laid->len];
        const MwEdge edge = mw_route_side_between(maze->grid, laid->at[laid->len - 1], cell);
        if (edge == MW_NO_EDGE || mw_maze_is_locked(maze, edge))
            break;
        mw_maze_set_open(maze, edge, TRUE);
        mw_maze_set_locked(maze, edge, TRUE);
        laid->at[laid->len++] = cell;
    }
    if (laid->len < 2)
        return 0;
    mw_layer_add(&maze->layer, &(MwItem){MW_ITEM_FALSE_PATH, .cells = laid}, 1);
    return laid->len;
}

static void set_locked(MwMaze *maze, const MwItem *path, gboolean locked)
{
    for (guint32 i = 1; i < path->cells->len && maze->locks; i++) {
        const MwEdge edge =
            mw_route_side_between(maze->grid, path->cells->at[i - 1], path->cells->at[i]);
        if (edge != MW_NO_EDGE)
            mw_maze_set_locked(maze, edge, locked);
    }
}

void mw_false_paths_set_locked(MwMaze *maze, const MwLayer *layer, gboolean locked)
{
    MW_FOR_EACH_ITEM (path, layer, MW_KIND(MW_ITEM_FALSE_PATH))
        set_locked(maze, path, locked);
}

void mw_false_path_remove(MwMaze *maze, const MwItem *path)
{
    set_locked(maze, path, FALSE);
    mw_layer_remove(&maze->layer, path);
}

void mw_false_paths_remove_all(MwMaze *maze)
{
    for (const MwItem *path;
         (path = mw_layer_next(maze->layer, MW_KIND(MW_ITEM_FALSE_PATH), NULL));)
        mw_false_path_remove(maze, path);
}

void mw_false_paths_mark(const MwMaze *maze, guint8 *marks, guint8 value)
{
    MW_FOR_EACH_ITEM (path, maze->layer, MW_KIND(MW_ITEM_FALSE_PATH)) {
        for (guint32 i = 1; i < path->cells->len; i++)
            marks[path->cells->at[i]] = value;
    }
}
