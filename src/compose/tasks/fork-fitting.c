#include "fork-fitting.h"

#include "errors.h"
#include "layer/false-paths.h"

/* The cells that the search may visit in all. */
#define BUDGET 150000000U
#define MOST_ROUNDS 30000U

/* The cost of a maze is counted in cells: each cell by which the solution is too short adds 1, and
 * each fault adds this much. */
#define FAULT_WEIGHT 40

typedef struct {
    MwForks *forks;
    MwMaze *maze;
    MwRandom *random;
    guint8 *avoided;
    guint32 in_reach;
    int wanted_length;
} Search;

/* The walls that open, and as many passages that close. */
typedef struct {
    MwEdge sides[2][MW_MAX_IMAGES];
    guint count;
} Swap;

static int rate(const Search *search)
{
    const MwForks *forks = search->forks;
    const MwBranches *branches = &forks->branches;
    if (branches->in_reach != search->in_reach ||
        mw_search_tree_passes(&branches->tree, search->maze,
                              mw_maze_end_cell(search->maze, MW_EXIT), search->avoided))
        return G_MAXINT;
    return FAULT_WEIGHT * (int)forks->faults +
           MAX(search->wanted_length - (int)branches->path->len, 0);
}

/* Picks a random cell. Half of the time it is a few steps down a branch of a faulty fork. */
static MwCell pick_cell(const Search *search)
{
    const MwForks *forks = search->forks;
    const MwBranches *branches = &forks->branches;
    const GArray *suspects = forks->crowded->len ? forks->crowded : forks->places;
    if (suspects->len == 0 || mw_random_percent(search->random, 50))
        return branches->tree.order[mw_random_below(search->random, branches->in_reach)];
    const int fork = g_array_index(suspects, int, mw_random_below(search->random, suspects->len));
    MwCell cell = branches->path->at[MAX(fork, 0)];
    MwCell ways[MW_MAX_SIDES];
    for (guint count; mw_random_percent(search->random, 85) &&
                      (count = mw_branches_list_ways(branches, cell, ways));)
        cell = ways[mw_random_below(search->random, count)];
    return cell;
}

/* Picks a passage to close on the loop that joining `cell` and `other` would make. It is either on
 * the solution between their two branches, or on the way from `cell` back to the solution. */
static MwEdge pick_passage(const Search *search, MwCell cell, MwCell other)
{
    const MwBranches *branches = &search->forks->branches;
    const guint32 anchors[] = {branches->anchors[cell], branches->anchors[other]};
    const guint choice = mw_random_below(search->random, 4);
    if (choice < 2 || mw_branches_on_path(branches, cell)) {
        const guint32 span = MAX(anchors[0], anchors[1]) - MIN(anchors[0], anchors[1]);
        const guint32 step = choice == 0 ? mw_random_below(search->random, span)
                                         : mw_random_below(search->random, 2) * (span - 1);
        return mw_search_tree_way_back(&branches->tree,
                                       branches->path->at[MIN(anchors[0], anchors[1]) + 1 + step]);
    }
    MwEdge picked = MW_NO_EDGE;
    for (guint32 seen = 1; !mw_branches_on_path(branches, cell);
         cell = mw_search_tree_parent(&branches->tree, search->maze, cell), seen++) {
        if (choice == 2 || mw_random_below(search->random, seen) == 0)
            picked = mw_search_tree_way_back(&branches->tree, cell);
    }
    return picked;
}

static gboolean may_toggle(const Search *search, MwEdge edge, gboolean is_open)
{
    const guint32 *anchors = search->forks->branches.anchors;
    return mw_maze_is_open(search->maze, edge) == is_open &&
           !mw_maze_is_pinned(search->maze, edge) && anchors[mw_edge_cell(edge)] != G_MAXUINT32 &&
           anchors[mw_maze_beyond(search->maze, edge)] != G_MAXUINT32;
}

static gboolean propose(const Search *search, const MwSymmetry *symmetry, Swap *swap)
{
    const MwMaze *maze = search->maze;
    const guint32 *anchors = search->forks->branches.anchors;
    const MwCell cell = pick_cell(search);
    const MwEdge wall = mw_edge(
        cell, mw_random_below(search->random, mw_links_side_count(&maze->grid->links, cell)));
    if (!may_toggle(search, wall, FALSE) || anchors[cell] == anchors[mw_maze_beyond(maze, wall)])
        return FALSE;
    const MwEdge passage = pick_passage(search, cell, mw_maze_beyond(maze, wall));
    swap->count = mw_symmetry_list_sides(symmetry, maze, wall, swap->sides[0]);
    gboolean possible =
        mw_symmetry_list_sides(symmetry, maze, passage, swap->sides[1]) == swap->count;
    for (guint i = 0; i < swap->count && possible; i++)
        possible = may_toggle(search, swap->sides[0][i], FALSE) &&
                   may_toggle(search, swap->sides[1][i], TRUE);
    return possible;
}

static gboolean flip(const Search *search, const Swap *swap, gboolean forward, GError **error)
{
    for (guint i = 0; i < swap->count; i++) {
        mw_maze_set_open(search->maze, swap->sides[0][i], forward);
        mw_maze_set_open(search->maze, swap->sides[1][i], !forward);
    }
    return mw_forks_find(search->forks, error);
}

/* The solution should keep its length, but is capped so that enough cells remain for wrong ways. */
static int find_wanted_length(const MwBranches *branches)
{
    const int cells = (int)branches->in_reach;
    return MIN((int)branches->path->len, MIN(2 * cells / 5, 7 * (int)sqrt(cells)));
}

gboolean mw_forks_fit(MwForks *forks, MwMaze *maze, const MwSymmetry *symmetry, MwRandom *random,
                      const MwProgress *progress, GError **error)
{
    g_autofree guint8 *avoided = mw_new(guint8, maze->grid->slots, error);
    if (!avoided)
        return FALSE;
    mw_false_paths_mark(maze, avoided, TRUE);
    Search search = {forks,
                     maze,
                     random,
                     avoided,
                     forks->branches.in_reach,
                     find_wanted_length(&forks->branches)};
    const guint rounds = MIN(BUDGET / maze->grid->slots, MOST_ROUNDS);
    int best = rate(&search);
    for (guint round = 0, tries = 0; round < rounds && tries < 50 * rounds && forks->faults > 0;
         tries++) {
        /* After a quarter of the rounds, give up the symmetry: the task matters more. */
        Swap swap;
        if (!propose(&search,
                     round < rounds / 4 && tries < 10 * rounds ? symmetry : &(MwSymmetry){0},
                     &swap))
            continue;
        const guint faults = forks->faults;
        if (!mw_progress_report(progress, 0, 0, error) || !flip(&search, &swap, TRUE, error))
            return FALSE;
        /* Sometimes accept a slightly worse maze, to escape a local minimum. */
        const int rating = rate(&search);
        const int slack = mw_random_percent(random, 2) ? FAULT_WEIGHT : 0;
        if (rating < G_MAXINT && (forks->faults < faults || rating <= best + slack))
            best = rating;
        else if (!flip(&search, &swap, FALSE, error))
            return FALSE;
        round++;
    }
    return TRUE;
}
