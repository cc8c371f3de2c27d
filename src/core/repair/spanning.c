#include "spanning.h"

/* Memory is prefetched this many sides ahead. */
#define LOOKAHEAD ((gsize)16)

void mw_edges_clear(MwEdges *list)
{
    g_clear_pointer(&list->edges, g_free);
    list->count = 0;
}

MW_HOT guint32 collect(const MwLinks *links, const MwMaze *maze, gboolean open, MwEdge *edges)
{
    const guint8 *cells = maze->cells;
    const guint8 *locks = maze->locks;
    guint32 count = 0;
    for (MwCell cell = 0, end = maze->grid->slots; cell < end; cell++) {
        if (cells[cell] & (MW_SOLID | MW_CROSSING))
            continue;
        guint sides = mw_links_sides_without(links, cells, cell, MW_SOLID | MW_CROSSING);
        sides &= open ? cells[cell] : ~(guint)cells[cell];
        if (locks)
            sides &= ~(guint)locks[cell];
        for (guint side = 0; side < links->sides; side++) {
            edges[count] = mw_edge(cell, side);
            count += (sides >> side) & (mw_links_neighbour(links, cell, side) > cell);
        }
    }
    return count;
}

gboolean mw_edges_collect(MwEdges *list, const MwMaze *maze, gboolean open, GError **error)
{
    MwLinks links = maze->grid->links;
    list->edges = mw_new(MwEdge, (gsize)maze->grid->cell_count * links.sides / 2 + 1, error);
    if (!list->edges)
        return FALSE;
    MW_WITH_FOLDED_LINKS(links, list->count = collect(&links, maze, open, list->edges));
    return TRUE;
}

MW_HOT void prefetch(const MwLinks *links, const guint8 *cells, const MwSetLink *sets,
                     const MwEdge *upcoming)
{
    const MwEdge far[] = {upcoming[2 * LOOKAHEAD], mw_links_twin(links, upcoming[2 * LOOKAHEAD])};
    const MwEdge near[] = {upcoming[LOOKAHEAD], mw_links_twin(links, upcoming[LOOKAHEAD])};
    for (guint i = 0; i < 2; i++) {
        __builtin_prefetch(&sets[mw_edge_cell(far[i])]);
        __builtin_prefetch(&cells[mw_edge_cell(far[i])]);
        __builtin_prefetch(&sets[MAX(sets[mw_edge_cell(near[i])], 0)]);
    }
}

MW_HOT void set_side(guint8 *cells, MwEdge edge, guint open)
{
    guint8 *cell = &cells[mw_edge_cell(edge)];
    *cell = (guint8)((*cell & ~mw_side_bit(mw_edge_side(edge))) | open << mw_edge_side(edge));
}

MW_HOT void span(const MwLinks *links, const MwEdges *list, guint32 first, guint8 *cells,
                 MwSetLink *sets)
{
    const MwEdges own = *list;
    for (guint32 i = first; i < MIN(first + MW_PROGRESS_STRIDE, own.count); i++) {
        if (i + 2 * LOOKAHEAD < own.count)
            prefetch(links, cells, sets, &own.edges[i]);
        const MwEdge edge = own.edges[i];
        const MwEdge twin = mw_links_twin(links, edge);
        const guint joined = (guint)mw_sets_join(sets, mw_edge_cell(edge), mw_edge_cell(twin));
        set_side(cells, edge, joined);
        set_side(cells, twin, joined);
    }
}

gboolean mw_edges_span(const MwEdges *list, MwMaze *maze, MwSetLink *sets,
                       const MwProgress *progress, GError **error)
{
    MwLinks links = maze->grid->links;
    for (guint32 first = 0; first < list->count; first += MW_PROGRESS_STRIDE) {
        if (!mw_progress_report(progress, first, list->count, error))
            return FALSE;
        MW_WITH_FOLDED_LINKS(links, span(&links, list, first, maze->cells, sets));
    }
    return TRUE;
}

MwCell mw_join_passages(const MwMaze *maze, MwSetLink *sets, const guint8 *wanted)
{
    MwCell on_loop = MW_NO_CELL;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (!wanted[cell])
            continue;
        MW_FOR_EACH_SIDE (side, wanted[cell] & mw_maze_passages(maze, cell)) {
            const MwCell other = mw_maze_beyond(maze, mw_edge(cell, side));
            if (other > cell && !mw_sets_join(sets, cell, other))
                on_loop = cell;
        }
    }
    return on_loop;
}
