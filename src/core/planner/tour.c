/* The longest path is too hard to find exactly. A random depth-first search gives a long one, and
 * nodes that it passes by are then inserted where they fit. The best of some tries is taken. */
#include "tour.h"

#include <string.h>

/* The nodes that all tries together may visit. */
#define BUDGET 400U
#define MOST_TRIES 12U

enum {
    START,
    GOAL,
};

typedef struct {
    const MwGraph *graph;
    MwRandom *random;
    MwNode *parents; /* in the search; MW_NO_NODE until a node is reached */
    MwNode *next;    /* on the path; MW_NO_NODE off it */
    MwNode *beside;  /* the node of the path whose neighbours were marked last */
} Search;

static MwNode pick_unreached(const Search *search, MwNode node)
{
    MwNode picked = MW_NO_NODE;
    guint32 seen = 0;
    MW_FOR_EACH_ARC (arc, search->graph, node) {
        if (search->parents[arc->to] == MW_NO_NODE && arc->to != GOAL &&
            mw_random_below(search->random, ++seen) == 0)
            picked = arc->to;
    }
    return picked;
}

static void mark_neighbours(const Search *search, MwNode node)
{
    MW_FOR_EACH_ARC (arc, search->graph, node)
        search->beside[arc->to] = node;
}

/* Searches all but the goal, and returns the deepest node beside that, or MW_NO_NODE. */
static MwNode search_depth_first(const Search *search)
{
    MwNode deepest = MW_NO_NODE;
    gint64 depth = 0;
    gint64 most = -1;
    mark_neighbours(search, GOAL);
    search->parents[START] = START;
    for (MwNode node = START; depth >= 0;) {
        if (search->beside[node] == GOAL && depth > most) {
            most = depth;
            deepest = node;
        }
        const MwNode onward = pick_unreached(search, node);
        if (onward != MW_NO_NODE)
            search->parents[onward] = node;
        depth += onward != MW_NO_NODE ? 1 : -1;
        node = onward != MW_NO_NODE ? onward : search->parents[node];
    }
    return deepest;
}

/* Returns a neighbour of `node` that is off the path and beside `target`, or MW_NO_NODE. */
static MwNode find_step_toward(const Search *search, MwNode node, MwNode target)
{
    MW_FOR_EACH_ARC (arc, search->graph, node) {
        if (search->next[arc->to] == MW_NO_NODE && search->beside[arc->to] == target)
            return arc->to;
    }
    return MW_NO_NODE;
}

static void insert_after(const Search *search, MwNode node, MwNode inserted)
{
    search->next[inserted] = search->next[node];
    search->next[node] = inserted;
}

/* Puts one or two nodes between this one and the next, if any fit. */
static gboolean make_detour(const Search *search, MwNode node)
{
    const MwNode after = search->next[node];
    mark_neighbours(search, after);
    const MwNode single = find_step_toward(search, node, after);
    if (single != MW_NO_NODE) {
        insert_after(search, node, single);
        return TRUE;
    }
    MW_FOR_EACH_ARC (arc, search->graph, node) {
        const MwNode second = search->next[arc->to] == MW_NO_NODE
                                  ? find_step_toward(search, arc->to, after)
                                  : MW_NO_NODE;
        if (second != MW_NO_NODE) {
            insert_after(search, node, second);
            insert_after(search, node, arc->to);
            return TRUE;
        }
    }
    return FALSE;
}

/* Leaves a path in `next`, and returns the cells of its nodes, or 0 without one. */
static guint32 try_tour(const Search *search)
{
    guint32 cells = 0;
    memset(search->parents, 0xFF, 3 * sizeof(MwNode) * search->graph->count);
    const MwNode last = search_depth_first(search);
    if (last == MW_NO_NODE)
        return 0;
    search->next[GOAL] = search->next[last] = GOAL;
    for (MwNode node = last; node != START; node = search->parents[node])
        search->next[search->parents[node]] = node;
    for (MwNode node = START; node != GOAL; node = search->next[node]) {
        while (make_detour(search, node))
            continue;
        cells += search->graph->nodes[node].cells;
    }
    return cells;
}

MwCellList *mw_find_tour(const MwGraph *graph, MwRandom *random, GError **error)
{
    g_autoptr(MwCellList) tour = mw_cell_list_new();
    g_autofree MwNode *arrays = mw_new(MwNode, 3 * (gsize)graph->count, error);
    if (!arrays || !mw_cell_list_reserve(tour, graph->count, error))
        return NULL;
    const Search search = {graph, random, .parents = arrays, .next = arrays + graph->count,
                           .beside = arrays + 2 * (gsize)graph->count};
    guint32 most = 0;
    for (guint tries = CLAMP(BUDGET / graph->count, 1, MOST_TRIES); tries > 0; tries--) {
        const guint32 cells = try_tour(&search);
        if (cells <= most)
            continue;
        most = cells;
        tour->len = 0;
        for (MwNode node = START; node != GOAL; node = search.next[node])
            tour->at[tour->len++] = node;
        tour->at[tour->len++] = GOAL;
    }
    return g_steal_pointer(&tour);
}
