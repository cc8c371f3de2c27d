/* A perfect maze is a spanning tree of its cells. Opening a wall therefore closes exactly one loop,
 * and closing a passage splits the tree in two. Balancing restores the tree with one more change:
 * it closes another passage of that loop, or opens another wall between the two halves. Of the
 * candidates, it takes the one nearest to the user's click that is not pinned.
 *
 * The candidates come from two breadth-first searches, which start on either side of the toggled
 * wall and take turns. If they meet by another way, their paths back to the start form the loop. If
 * one runs out of cells, it has listed the smaller half, and the walls around that are the
 * candidates. So the cost depends on the loop or the smaller half, and not on the size of the
 * maze. */
#include "keep-perfect.h"

#include "designed-balance.h"

/* The mark of a visited cell has the bit of the search that reached it, and in its low three bits
 * the side that leads back toward the start. */
#define SEARCH_BIT(search) (0x40U << (search))

typedef struct {
    const MwMaze *maze;
    MwBalanceChoice choice;
    guint8 *marks;
    MwCellList *queues[2];
    guint next[2];
    MwEdge meeting; /* a passage from the cells of one search to those of the other */
} Search;

static void search_clear(Search *search)
{
    g_free(search->marks);
    for (guint i = 0; i < 2; i++)
        g_clear_pointer(&search->queues[i], mw_cell_list_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

/* Space for the cell must have been reserved in the queue. */
static void visit(Search *search, guint which, MwCell cell, guint back)
{
    search->marks[cell] = (guint8)(SEARCH_BIT(which) | back);
    search->queues[which]->at[search->queues[which]->len++] = cell;
}

static void advance(Search *search, guint which)
{
    const MwMaze *maze = search->maze;
    const MwCell cell = search->queues[which]->at[search->next[which]++];
    MW_FOR_EACH_SIDE (side, maze->cells[cell] & MW_OPEN_SIDES) {
        const MwEdge edge = mw_edge(cell, side);
        const MwCell other = mw_maze_beyond(maze, edge);
        if (!mw_maze_is_floor(maze, other))
            continue;
        if (!search->marks[other])
            visit(search, which, other, mw_links_back(&maze->grid->links, cell, side));
        else if (search->marks[other] & SEARCH_BIT(!which) &&
                 !mw_balance_is_toggled(&search->choice, edge))
            search->meeting = edge;
    }
}

static void consider_loop(Search *search)
{
    const MwCell trails[] = {mw_edge_cell(search->meeting),
                             mw_maze_beyond(search->maze, search->meeting)};
    mw_balance_consider(&search->choice, search->meeting);
    for (guint i = 0; i < G_N_ELEMENTS(trails); i++) {
        for (MwCell cell = trails[i]; (search->marks[cell] & 7) != MW_NO_SIDE;) {
            const MwEdge back = mw_edge(cell, search->marks[cell] & 7U);
            mw_balance_consider(&search->choice, back);
            cell = mw_maze_beyond(search->maze, back);
        }
    }
}

/* Offers the walls around the half that the search `which` has listed. */
static void consider_rim(Search *search, guint which)
{
    const MwMaze *maze = search->maze;
    for (guint i = 0; i < search->queues[which]->len; i++) {
        const MwCell cell = search->queues[which]->at[i];
        MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell) & ~(guint)maze->cells[cell]) {
            const guint mark = search->marks[mw_grid_neighbour(maze->grid, cell, side)];
            if (!(mark & SEARCH_BIT(which)))
                mw_balance_consider(&search->choice, mw_edge(cell, side));
        }
    }
}

static gboolean is_exhausted(const Search *search, guint which)
{
    return search->next[which] == search->queues[which]->len;
}

/* Runs until the searches meet or one runs out. */
static MwBalance run(Search *search, const MwProgress *progress, GError **error)
{
    for (guint32 step = 1; !search->meeting && !is_exhausted(search, 0) && !is_exhausted(search, 1);
         step++) {
        if (step > search->choice.query.budget)
            return MW_BALANCE_UNFINISHED;
        if (!mw_progress_step(progress, step, error))
            return MW_BALANCE_FAILED;
        if (!mw_cell_list_reserve(search->queues[step & 1], MW_MAX_SIDES, error))
            return MW_BALANCE_FAILED;
        advance(search, step & 1);
    }
    return MW_BALANCE_FOUND;
}

MwBalance mw_find_balance(const MwMaze *maze, MwBalanceQuery query, MwEdge *balance,
                          const MwProgress *progress, GError **error)
{
    g_return_val_if_fail(query.toggled != MW_NO_EDGE, MW_BALANCE_FAILED);
    if (mw_balance_needs_design(maze)) {
        const MwBalance outcome = mw_find_designed_balance(maze, query, balance, progress, error);
        if (outcome != MW_BALANCE_NEEDLESS)
            return outcome;
    }
    g_auto(Search) search = {.maze = maze, .choice = {.maze = maze, .query = query}};
    search.marks = mw_new(guint8, maze->grid->slots, error);
    if (!search.marks)
        return MW_BALANCE_FAILED;
    const MwCell sides[] = {mw_edge_cell(query.toggled), mw_maze_beyond(maze, query.toggled)};
    for (guint i = 0; i < 2; i++) {
        search.queues[i] = mw_cell_list_new();
        if (!mw_cell_list_reserve(search.queues[i], 1, error))
            return MW_BALANCE_FAILED;
        visit(&search, i, sides[i], MW_NO_SIDE);
    }
    const MwBalance outcome = run(&search, progress, error);
    if (outcome != MW_BALANCE_FOUND)
        return outcome;

    const gboolean closing = mw_maze_is_open(maze, query.toggled);
    if (closing == (search.meeting != MW_NO_EDGE))
        return MW_BALANCE_NEEDLESS;

    if (closing)
        consider_rim(&search, is_exhausted(&search, 0) ? 0 : 1);
    else
        consider_loop(&search);
    return mw_balance_conclude(&search.choice, balance, error);
}
