#include "carry-layer.h"

#include "errors.h"
#include "layer/false-ends.h"
#include "layer/false-paths.h"
#include "placing.h"

static double scale_of(const MwCarrier *carrier)
{
    return MIN(mw_point_length(carrier->map.motion.right),
               mw_point_length(carrier->map.motion.down));
}

/* Marks the new cells whose centres lie in the old region. If it is too small to hold any centre,
 * the nearest cells are taken, so that it does not vanish. */
static guint8 *mark_region(const MwCarrier *carrier, const MwCellList *cells, GError **error)
{
    const MwMaze *maze = carrier->map.to;
    guint8 *marks = mw_new(guint8, maze->grid->slots, error);
    if (!marks)
        return NULL;
    gboolean any = FALSE;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        marks[cell] = (guint8)mw_cell_list_has_sorted(cells, mw_map_source(&carrier->map, cell));
        any |= marks[cell];
    }
    for (guint32 i = 0; i < cells->len && !any; i++)
        marks[mw_map_nearest_floor(&carrier->map, cells->at[i], NULL)] = TRUE;
    marks[MW_NO_CELL] = FALSE;
    return marks;
}

static gboolean carry_region(MwCarrier *carrier, const MwItem *item, GError **error)
{
    MwMaze *maze = carrier->map.to;
    g_autofree guint8 *marks = mark_region(carrier, item->cells, error);
    g_autoptr(MwCellList) cells = marks ? mw_cell_list_of_marks(maze->grid, marks, error) : NULL;
    if (!cells || cells->len == 0) {
        carrier->losses |= MW_KIND(item->kind);
        return cells != NULL;
    }
    if (item->kind == MW_ITEM_COLOR)
        return mw_place_color(maze, marks, mw_color_of(item->text), error);
    const double width = scale_of(carrier) * mw_rect_width(item->box);
    mw_layer_add(&maze->layer,
                 &(MwItem){MW_ITEM_ROOM, .cells = cells,
                           .box = mw_rect_around(
                               mw_motion_apply(carrier->map.motion, mw_rect_center(item->box)),
                               width, width)},
                 1);
    return TRUE;
}

static gboolean carry_false_end(const MwCarrier *carrier, const MwItem *item)
{
    MwMaze *maze = carrier->map.to;
    const MwEdge place = mw_map_endpoint(&carrier->map, item->place);
    const MwCell cell = mw_edge_cell(place);
    if (!cell || cell == mw_maze_end_cell(maze, MW_ENTRY) ||
        cell == mw_maze_end_cell(maze, MW_EXIT) ||
        mw_layer_find(maze->layer, MW_FALSE_END_KINDS, cell))
        return FALSE;
    mw_layer_add(&maze->layer, &(MwItem){item->kind, place}, 1);
    return TRUE;
}

/* A picture that no longer fits is made smaller. */
static gboolean carry_picture(const MwCarrier *carrier, const MwItem *item, MwPoint center)
{
    const double width = MAX(round(scale_of(carrier) * mw_rect_width(item->box)), 1);
    for (guint less = 0; less < 3 && less < width && item->text; less++) {
        if (mw_place_picture((MwPlacer){.design = carrier->design}, center, width - less,
                             item->text, NULL))
            return TRUE;
    }
    return !item->text;
}

static gboolean carry_text(const MwCarrier *carrier, const MwItem *item, MwPoint center,
                           guint8 *taken)
{
    MwMaze *maze = carrier->map.to;
    if (item->kind == MW_ITEM_SIGN)
        return mw_place_text((MwPlacer){.design = carrier->design}, center, item->text, NULL);
    const MwCell cell = mw_map_nearest_floor(&carrier->map, mw_edge_cell(item->place), taken);
    taken[cell] = TRUE;
    /* On a finer grid the text may be too small to read in a cell, and then needs a sign. */
    if (cell && scale_of(carrier) > 1.001)
        return mw_place_text((MwPlacer){.design = carrier->design},
                             mw_grid_center(maze->grid, cell), item->text, NULL);
    if (cell)
        mw_layer_add(&maze->layer, &(MwItem){MW_ITEM_LABEL, mw_edge(cell, MW_NO_SIDE), item->text},
                     1);
    return cell != MW_NO_CELL;
}

gboolean mw_carry_items(MwCarrier *carrier, GError **error)
{
    const MwMaze *maze = carrier->map.to;
    g_autofree guint8 *taken = mw_new(guint8, maze->grid->slots, error);
    if (!taken)
        return FALSE;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        taken[cell] = maze->cells[cell] & MW_CROSSING;
    MW_FOR_EACH_ITEM (item, carrier->map.from->layer, MW_FALSE_END_KINDS)
        carrier->losses |= carry_false_end(carrier, item) ? 0 : MW_KIND(item->kind);
    MW_FOR_EACH_ITEM (item, carrier->map.from->layer,
                      MW_KIND(MW_ITEM_COLOR) | MW_KIND(MW_ITEM_ROOM)) {
        if (!carry_region(carrier, item, error))
            return FALSE;
    }
    MW_FOR_EACH_ITEM (item, carrier->map.from->layer, MW_COVERING_KINDS | MW_KIND(MW_ITEM_LABEL)) {
        const MwPoint center =
            mw_motion_apply(carrier->map.motion, mw_item_center(carrier->map.from, item));
        if (!(item->kind == MW_ITEM_PICTURE ? carry_picture(carrier, item, center)
                                            : carry_text(carrier, item, center, taken)))
            carrier->losses |= MW_KIND(item->kind);
    }
    return TRUE;
}

gboolean mw_carry_false_paths(MwCarrier *carrier, const MwCellList *route, GError **error)
{
    MwMaze *maze = carrier->map.to;
    if (mw_layer_count(carrier->map.from->layer, MW_KIND(MW_ITEM_FALSE_PATH)) == 0)
        return TRUE;
    g_autofree guint8 *taken =
        mw_maze_allow_locks(maze, error) ? mw_new(guint8, maze->grid->slots, error) : NULL;
    if (!taken)
        return FALSE;
    if (route)
        mw_cell_list_mark(route, taken, TRUE);
    MW_FOR_EACH_ITEM (path, carrier->map.from->layer, MW_KIND(MW_ITEM_FALSE_PATH)) {
        g_autoptr(MwCellList) line = mw_map_path(&carrier->map, path->cells, taken, error);
        if (!line)
            return FALSE;
        mw_erase_loops(line);
        if (mw_false_path_add(maze, line, route) < MAX(line->len, 2))
            carrier->losses |= MW_KIND(MW_ITEM_FALSE_PATH);
        mw_cell_list_mark(line, taken, TRUE);
    }
    return TRUE;
}
