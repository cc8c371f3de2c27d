/* Searches from both sides of the toggled wall in turn, never through it. If the searches meet,
 * their trails are the loop; if one runs out, it has listed the smaller part. */
#include "keep-perfect.h"

#include "designed-balance.h"

/* A visited cell holds its search's bit and the side that leads back. */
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

/* The queue must have room for the cell. */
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

/* Considers the walls around the part that `which` has listed. */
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
    if (mw_balance_needs_design(maze)) {
        const MwBalance outcome = mw_find_designed_balance(maze, query, balance, progress, error);
        if (outcome != MW_BALANCE_NEEDLESS)
            return outcome;
    }
    g_auto(Search) search = {maze, {maze, query}};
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
