#include "difficulty-tuning.h"

#include "difficulty-score.h"

/* The cells that a search may visit in all. A large maze may take more, up to the larger budget,
 * to get the rounds that it takes to make a difference. */
#define BUDGET 2700000U
#define LARGE_BUDGET 100000000U
#define USEFUL_ROUNDS 600U
#define MOST_ROUNDS 3000U
#define TOLERANCE 0.03

/* The mean effort of plain mazes is close to 2.3 * cells ^ GROWTH at any size. */
#define GROWTH 0.8
/* The effort that each level aims at, in units of cells ^ GROWTH. */
static const double targets[] = {[MW_DIFFICULTY_EASY] = 1,
                                 [MW_DIFFICULTY_MEDIUM] = 2.3,
                                 [MW_DIFFICULTY_HARD] = 3.6,
                                 [MW_DIFFICULTY_EXPERT] = 5.9};
/* Tile mazes are only picked from candidates, which do not reach as far. */
#define TILE_SHARE 0.7

MW_DEFINE_CHOICES(mw_difficulty_choice, {"any", N_("Any"), NULL}, {"easy", N_("Easy"), NULL},
                  {"medium", N_("Medium"), NULL}, {"hard", N_("Hard"), NULL},
                  {"expert", N_("Expert"), NULL})

typedef struct {
    MwSearchTree tree;
    guint32 *scratch;
    double miss;
} Rating;

static void rating_clear(Rating *rating)
{
    mw_search_tree_clear(&rating->tree);
    g_free(rating->scratch);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rating, rating_clear)

static gboolean rate(Rating *rating, const MwMaze *maze, MwDifficulty difficulty, GError **error)
{
    if (!rating->scratch)
        rating->scratch = mw_new(guint32, maze->grid->slots, error);
    if (!rating->scratch || !mw_search_tree_reset(&rating->tree, maze, error) ||
        !mw_search_tree_explore(&rating->tree, maze, mw_maze_end_cell(maze, MW_ENTRY), MW_NO_CELL,
                                NULL, error))
        return FALSE;
    const double effort = mw_difficulty_effort(maze, &rating->tree, rating->scratch);
    const double unit =
        round(pow(rating->tree.count, GROWTH)) * (mw_maze_has_tiles(maze) ? TILE_SHARE : 1);
    rating->miss = fabs(effort / (targets[difficulty] * unit) - 1);
    return TRUE;
}

double mw_difficulty_miss(const MwMaze *maze, MwDifficulty difficulty, GError **error)
{
    g_auto(Rating) rating = {0};
    return rate(&rating, maze, difficulty, error) ? rating.miss : -1;
}

guint mw_difficulty_candidates(guint32 cells, gboolean untunable)
{
    return CLAMP(BUDGET / 4 / cells, 2, untunable ? 400 : 8);
}

/* Turns the scratch array into, for each cell, the cell of the solution that it branches from. */
static void find_anchors(Rating *rating, const MwMaze *maze)
{
    const MwSearchTree *tree = &rating->tree;
    guint32 *anchors = rating->scratch;
    const guint32 on_solution = G_MAXUINT32;
    for (MwCell cell = mw_maze_end_cell(maze, MW_EXIT); cell != MW_NO_CELL;
         cell = mw_search_tree_parent(tree, maze, cell))
        anchors[cell] = on_solution;
    for (guint32 i = 0; i < tree->count; i++) {
        const MwCell cell = tree->order[i];
        anchors[cell] =
            anchors[cell] == on_solution ? i : anchors[mw_search_tree_parent(tree, maze, cell)];
    }
}

/* A passage on the way up from `cell` to the solution, and along it as far as the anchor `top`. */
static MwEdge pick_passage(const Rating *rating, const MwMaze *maze, MwCell cell, guint32 top,
                           MwRandom *random)
{
    MwEdge picked = MW_NO_EDGE;
    for (guint32 seen = 0; cell != rating->tree.order[top];
         cell = mw_search_tree_parent(&rating->tree, maze, cell)) {
        const MwEdge back = mw_search_tree_way_back(&rating->tree, cell);
        if (!mw_maze_is_pinned(maze, back) && mw_random_below(random, ++seen) == 0)
            picked = back;
    }
    return picked;
}

/* Finds a wall between the branches of two solution cells, and a passage on the loop that opening
 * it would make. Such swaps reroute the solution or move a whole branch along it. */
static gboolean propose(const Rating *rating, const MwMaze *maze, MwRandom *random, MwEdge swap[2])
{
    const guint32 *anchors = rating->scratch;
    for (guint attempt = 0; attempt < 4096; attempt++) {
        const MwCell cell = rating->tree.order[mw_random_below(random, rating->tree.count)];
        swap[0] =
            mw_edge(cell, mw_random_below(random, mw_links_side_count(&maze->grid->links, cell)));
        if (mw_maze_is_open(maze, swap[0]) || mw_maze_is_border(maze, swap[0]) ||
            mw_maze_is_pinned(maze, swap[0]))
            continue;
        const guint32 other = anchors[mw_maze_beyond(maze, swap[0])];
        if (anchors[cell] == other)
            continue;
        swap[1] = pick_passage(rating, maze, cell, MIN(anchors[cell], other), random);
        if (swap[1] != MW_NO_EDGE)
            return TRUE;
    }
    return FALSE;
}

static void exchange(MwMaze *maze, MwEdge to_open, MwEdge to_close)
{
    mw_maze_set_open(maze, to_open, TRUE);
    mw_maze_set_open(maze, to_close, FALSE);
}

static guint count_rounds(guint32 cells)
{
    const guint fewest = MIN(LARGE_BUDGET / cells, USEFUL_ROUNDS);
    return CLAMP(BUDGET / cells, fewest, MOST_ROUNDS);
}

gboolean mw_difficulty_tune(MwMaze *maze, MwDifficulty difficulty, MwRandom *random,
                            const MwProgress *progress, GError **error)
{
    g_auto(Rating) best = {0};
    g_auto(Rating) trial = {0};
    if (!rate(&best, maze, difficulty, error))
        return FALSE;
    find_anchors(&best, maze);
    const guint rounds = count_rounds(best.tree.count);
    MwEdge swap[2];
    for (guint round = 0;
         round < rounds && best.miss > TOLERANCE && propose(&best, maze, random, swap); round++) {
        exchange(maze, swap[0], swap[1]);
        if (!mw_progress_report(progress, round, rounds, error) ||
            !rate(&trial, maze, difficulty, error))
            return FALSE;
        if (trial.miss > best.miss) {
            exchange(maze, swap[1], swap[0]);
            continue;
        }
        const Rating beaten = best;
        best = trial;
        trial = beaten;
        find_anchors(&best, maze);
    }
    return TRUE;
}
