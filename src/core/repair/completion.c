#include "completion.h"

#include "constraints/crossings.h"
#include "spanning.h"

#define RANKS 1024U

/* A crossing whose bridge or tunnel would close a loop among pinned passages has to go. */
static void join_crossing(MwMaze *maze, MwSetLink *sets, MwCell cell)
{
    if (!mw_crossing_join(maze, sets, cell, mw_crossing_bridge(maze, cell)))
        mw_maze_remove_crossing(maze, cell);
}

/* The user has just added the crossing at the focus, so it goes first and the others yield to
 * it. */
static void join_crossings(MwMaze *maze, MwSetLink *sets, const MwPoint *focus)
{
    const MwCell first = focus ? mw_grid_cell_at(maze->grid, *focus) : MW_NO_CELL;
    if (maze->cells[first] & MW_CROSSING)
        join_crossing(maze, sets, first);
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (maze->cells[cell] & MW_CROSSING && cell != first)
            join_crossing(maze, sets, cell);
    }
}

void mw_join_pins(MwMaze *maze, MwSetLink *sets, const MwPoint *focus)
{
    if (maze->locks)
        mw_join_passages(maze, sets, maze->locks);
    if (maze->grid->kind == MW_GRID_WEAVE)
        join_crossings(maze, sets, focus);
}

/* Returns the cost of changing a side, from 0 to RANKS - 1. */
static guint reluctance(const MwMaze *maze, MwPreference preference, MwEdge edge)
{
    const MwCell a = mw_edge_cell(edge);
    const MwCell b = mw_edge_cell(mw_grid_twin(maze->grid, edge));
    if (preference.region)
        return (guint)!preference.region[a] + (guint)!preference.region[b];
    const MwPoint middle =
        mw_point_between(mw_grid_center(maze->grid, a), mw_grid_center(maze->grid, b), 0.5);
    const double rank = 8 * sqrt(mw_point_distance(middle, *preference.focus));
    return (guint)MIN(rank, RANKS - 1);
}

/* Earlier sides end up open, so costly passages go first and costly walls last. This counting sort
 * is stable, which leaves ties in random order. */
static gboolean sort_edges(MwEdges *list, const MwMaze *maze, MwPreference preference,
                           gboolean open, GError **error)
{
    g_autofree guint16 *ranks = mw_new(guint16, list->count, error);
    MwEdge *sorted = ranks ? mw_new(MwEdge, list->count, error) : NULL;
    if (!sorted)
        return FALSE;
    guint32 starts[RANKS + 1] = {0};
    for (guint32 i = 0; i < list->count; i++) {
        const guint rank = reluctance(maze, preference, list->edges[i]);
        ranks[i] = (guint16)(open ? RANKS - 1 - rank : rank);
        starts[ranks[i] + 1]++;
    }
    for (guint rank = 0; rank < RANKS; rank++)
        starts[rank + 1] += starts[rank];
    for (guint32 i = 0; i < list->count; i++)
        sorted[starts[ranks[i]]++] = list->edges[i];
    g_free(list->edges);
    list->edges = sorted;
    return TRUE;
}

/* Most walls of a nearly perfect maze join nothing, and need not be shuffled. */
static void drop_walls_within_sets(MwEdges *list, const MwMaze *maze, MwSetLink *sets)
{
    guint32 kept = 0;
    for (guint32 i = 0; i < list->count; i++) {
        const MwEdge edge = list->edges[i];
        if (!mw_sets_together(sets, mw_edge_cell(edge), mw_maze_beyond(maze, edge)))
            list->edges[kept++] = edge;
    }
    list->count = kept;
}

static gboolean take_sides(MwMaze *maze, MwSetLink *sets, gboolean open, MwPreference preference,
                           MwRandom *random, const MwProgress *progress, GError **error)
{
    g_auto(MwEdges) list = {0};
    if (!mw_edges_collect(&list, maze, open, error))
        return FALSE;
    if (!open)
        drop_walls_within_sets(&list, maze, sets);
    if (!mw_random_shuffle(random, list.edges, list.count, progress, error))
        return FALSE;
    if ((preference.focus || preference.region) &&
        !sort_edges(&list, maze, preference, open, error))
        return FALSE;
    return mw_edges_span(&list, maze, sets, progress, error);
}

gboolean mw_complete(MwMaze *maze, MwPreference preference, MwRandom *random,
                     const MwProgress *progress, GError **error)
{
    g_autofree MwSetLink *sets = mw_new(MwSetLink, maze->grid->slots, error);
    if (!sets)
        return FALSE;
    if (preference.keeps_loops)
        mw_join_passages(maze, sets, maze->cells);
    else
        mw_join_pins(maze, sets, preference.focus);
    return (preference.keeps_loops ||
            take_sides(maze, sets, TRUE, preference, random, progress, error)) &&
           take_sides(maze, sets, FALSE, preference, random, progress, error);
}
