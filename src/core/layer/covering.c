#include "covering.h"

#include "errors.h"
#include "repair/islands.h"

#include <glib/gi18n.h>

/* The maze keeps this many cells at least. */
#define FEWEST_CELLS 6U

static MwCellList *list_cut_off(const MwMaze *maze, const guint8 *wanted, GError **error)
{
    g_autoptr(MwMaze) rest = mw_maze_copy_outline(maze, error);
    for (MwCell cell = 0; rest && cell < maze->grid->slots; cell++)
        rest->cells[cell] |= wanted[cell] ? MW_SOLID : 0;
    return rest ? mw_islands_list_lesser(rest, error) : NULL;
}

static gboolean hides_any(const guint8 *wanted, const MwCellList *cells)
{
    for (guint32 i = 0; cells && i < cells->len; i++) {
        if (wanted[cells->at[i]])
            return TRUE;
    }
    return FALSE;
}

static const char *find_obstacle(const MwMaze *maze, const guint8 *wanted, const MwCellList *route)
{
    if (wanted[mw_maze_end_cell(maze, MW_ENTRY)] || wanted[mw_maze_end_cell(maze, MW_EXIT)])
        return _("The entry or exit is here; move it first");
    MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS | MW_KIND(MW_ITEM_LABEL)) {
        if (wanted[mw_edge_cell(item->place)])
            return item->text ? _("A text is here; move it first")
                              : _("The entry or exit is here; move it first");
    }
    MW_FOR_EACH_ITEM (item, maze->layer, MW_KIND(MW_ITEM_ROOM) | MW_KIND(MW_ITEM_FALSE_PATH)) {
        if (hides_any(wanted, item->cells))
            return item->kind == MW_ITEM_ROOM
                       ? _("The central room is here; give it an image instead")
                       : _("A drawn path is here; choose another place");
    }
    return hides_any(wanted, route) ? _("A drawn path is here; choose another place") : NULL;
}

gboolean mw_cover(MwMaze *maze, MwItem item, guint8 *wanted, const MwCellList *route,
                  GError **error)
{
    guint32 count = 0;
    for (MwCell cell = 0; cell < maze->grid->slots; cell++) {
        wanted[cell] = wanted[cell] && mw_maze_is_floor(maze, cell);
        count += wanted[cell];
    }
    g_autoptr(MwCellList) nooks = list_cut_off(maze, wanted, error);
    if (!nooks)
        return FALSE;
    const guint32 left = mw_maze_count_floor(maze) - count - nooks->len;
    if (count == 0)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE, _("Choose a place in the maze"));
    if (nooks->len > MAX(count, 2) || nooks->len > left / 4 || left < FEWEST_CELLS)
        return mw_fail(
            error, MW_ERROR_IMPOSSIBLE,
            _("No passage could go round it here; make it smaller, or choose another place"));
    mw_cell_list_mark(nooks, wanted, TRUE);
    const char *obstacle = find_obstacle(maze, wanted, route);
    if (obstacle)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE, "%s", obstacle);
    g_autoptr(MwCellList) cells = item.cells = mw_cell_list_of_marks(maze->grid, wanted, error);
    if (!cells)
        return FALSE;
    for (guint32 i = 0; i < cells->len; i++)
        mw_maze_set_solid(maze, cells->at[i], TRUE);
    mw_layer_add(&maze->layer, &item, 1);
    return TRUE;
}

void mw_uncover(MwMaze *maze, const MwItem *item)
{
    for (guint32 i = 0; i < item->cells->len; i++)
        mw_maze_set_solid(maze, item->cells->at[i], FALSE);
    mw_layer_remove(&maze->layer, item);
}

void mw_uncover_all(MwMaze *maze)
{
    for (const MwItem *item; (item = mw_layer_next(maze->layer, MW_COVERING_KINDS, NULL));)
        mw_uncover(maze, item);
}
