#include "carrier.h"

#include "constraints/route.h"
#include "maze/boundary.h"

/* Something moves this share of the maze's width at most to find a place, or else a few cells. */
#define REACH_SHARE 0.2
#define LEAST_REACH 3.0

static double reach_of(const MwCarrier *carrier)
{
    return MAX(LEAST_REACH, REACH_SHARE * mw_rect_width(carrier->to->maze->grid->bounds));
}

MwCell mw_carry_cell(const MwCarrier *carrier, MwCell cell, const guint8 *taken)
{
    const MwPoint point =
        mw_motion_apply(carrier->motion, mw_grid_center(carrier->from->grid, cell));
    return mw_floor_near(carrier->to->maze, point, reach_of(carrier), taken);
}

MwEdge mw_carry_end(const MwCarrier *carrier, MwEdge place)
{
    if (place == MW_NO_EDGE)
        return MW_NO_EDGE;
    const MwEdge gap = mw_maze_gap_at(carrier->from, place);
    const MwEdge near =
        gap ? mw_gap_near(
                  carrier->to->maze,
                  mw_motion_apply(carrier->motion, mw_grid_side_middle(carrier->from->grid, gap)),
                  reach_of(carrier))
            : MW_NO_EDGE;
    const MwCell cell = gap ? MW_NO_CELL : mw_carry_cell(carrier, mw_edge_cell(place), NULL);
    return cell ? mw_edge(cell, MW_NO_SIDE) : near;
}

MwCell mw_carry_back(const MwCarrier *carrier, MwCell cell)
{
    const MwPoint point = mw_grid_center(carrier->to->maze->grid, cell);
    return mw_grid_cell_at(carrier->from->grid,
                           mw_motion_apply(mw_motion_invert(carrier->motion), point));
}

void mw_erase_loops(MwCellList *line)
{
    g_autoptr(GHashTable) last = g_hash_table_new(NULL, NULL);
    guint32 length = 0;
    for (guint32 i = 0; i < line->len; i++)
        g_hash_table_insert(last, GUINT_TO_POINTER(line->at[i]), GUINT_TO_POINTER(i));
    for (guint32 i = 0; i < line->len; i++) {
        i = GPOINTER_TO_UINT(g_hash_table_lookup(last, GUINT_TO_POINTER(line->at[i])));
        line->at[length++] = line->at[i];
    }
    line->len = length;
}

MwCellList *mw_carry_line(const MwCarrier *carrier, const MwCellList *cells, const guint8 *taken,
                          GError **error)
{
    const MwMaze *maze = carrier->to->maze;
    g_autoptr(MwCellList) line = mw_cell_list_new();
    for (guint32 i = 0; i < cells->len; i++) {
        const guint32 length = line->len;
        const MwCell goal = mw_carry_cell(carrier, cells->at[i], length ? taken : NULL);
        if (goal && !(length ? mw_route_walk(maze, line->at[length - 1], goal, taken, line, error)
                             : mw_cell_list_append(line, goal, error)))
            return NULL;
        if (length && line->len > length &&
            !mw_route_side_between(maze->grid, line->at[length - 1], line->at[length])) {
            line->len = length;
            break;
        }
    }

    return g_steal_pointer(&line);
}
