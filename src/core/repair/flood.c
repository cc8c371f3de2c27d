#include "flood.h"

#include "errors.h"

gboolean mw_flood_init(MwFlood *flood, const MwMaze *maze, GError **error)
{
    *flood = (MwFlood){maze, mw_new(guint8, maze->grid->slots, error), NULL, mw_cell_list_new()};
    flood->ways_back = flood->owners ? mw_new(guint8, maze->grid->slots, error) : NULL;
    return flood->ways_back != NULL;
}

void mw_flood_clear(MwFlood *flood)
{
    g_clear_pointer(&flood->owners, g_free);
    g_clear_pointer(&flood->ways_back, g_free);
    g_clear_pointer(&flood->pending, mw_cell_list_unref);
}

MwFront mw_front_new(guint8 number)
{
    return (MwFront){number, 0, {mw_cell_list_new(), mw_cell_list_new()}};
}

void mw_front_clear(MwFront *front)
{
    for (guint i = 0; i < G_N_ELEMENTS(front->sides); i++)
        g_clear_pointer(&front->sides[i], mw_cell_list_unref);
}

static gboolean enter(MwFlood *flood, MwFront *front, MwCell cell, guint way_back, GError **error)
{
    flood->owners[cell] = front->number;
    flood->ways_back[cell] = (guint8)way_back;
    front->size++;
    return mw_cell_list_append(flood->pending, cell, error);
}

static gboolean pass(MwFlood *flood, MwFront *front, MwEdge edge, GError **error)
{
    const MwMaze *maze = flood->maze;
    return enter(flood, front, mw_maze_beyond(maze, edge),
                 mw_edge_side(mw_grid_twin(maze->grid, edge)), error);
}

static gboolean look_round(MwFlood *flood, MwFront *front, GError **error)
{
    const MwMaze *maze = flood->maze;
    gboolean going = TRUE;
    while (going && flood->pending->len > 0) {
        const MwCell cell = flood->pending->at[--flood->pending->len];
        MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell)) {
            const MwEdge edge = mw_edge(cell, side);
            const gboolean open = mw_maze_is_open(maze, edge);
            if (!going || flood->owners[mw_maze_beyond(maze, edge)])
                continue;
            if (!mw_maze_is_pinned(maze, edge))
                going = mw_cell_list_append(front->sides[open], edge, error);
            else if (open)
                going = pass(flood, front, edge, error);
        }
    }
    return going;
}

gboolean mw_flood_take(MwFlood *flood, MwFront *front, MwCell cell, GError **error)
{
    return flood->owners[cell] ||
           (enter(flood, front, cell, MW_NO_SIDE, error) && look_round(flood, front, error));
}

gboolean mw_flood_can_advance(const MwFlood *flood, MwFront *front, gboolean open)
{
    const MwCellList *sides = front->sides[open];
    guint32 *next = &front->next[open];
    while (*next < sides->len && flood->owners[mw_maze_beyond(flood->maze, sides->at[*next])])
        ++*next;
    return *next < sides->len;
}

gboolean mw_flood_advance(MwFlood *flood, MwFront *front, gboolean open, MwRandom *random,
                          GError **error)
{
    MwEdge *sides = front->sides[open]->at + front->next[open];
    const guint32 index =
        random ? mw_random_below(random, front->sides[open]->len - front->next[open]) : 0;
    const MwEdge edge = sides[index];
    sides[index] = sides[0];
    front->next[open]++;
    return flood->owners[mw_maze_beyond(flood->maze, edge)] ||
           (pass(flood, front, edge, error) && look_round(flood, front, error));
}
