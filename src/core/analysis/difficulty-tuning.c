#include "difficulty-tuning.h"

#include "difficulty-score.h"

/* The cells that the candidates may have in all, and that a search may visit. */
#define CANDIDATE_BUDGET 675000U
#define BUDGET 100000000U

#define MOST_ROUNDS 3000U
/* Up to this many cells, a search has enough rounds to gain by tables. */
#define MOST_TABULATED 100000U
#define TOLERANCE 0.03

/* The steps by which a swap may at first make the maze worse, so that the search gets off a ledge.
 */
#define SLACK 4.0
/* Per cent of the swaps in a maze with loops that force a detour. */
#define DETOURS 50U

/* An easy maze of the usual size aims at this effort, and each level at a multiple of the last. */
#define USUAL_CELLS 400U
#define EASY 92.0
#define STEP 1.58
#define LOOPED_STEP 1.36
/* The effort of plain mazes grows as this power of their cells. A small maze has less room for a
 * long solution beside its branches. */
#define GROWTH 0.8
#define SMALL_GROWTH 0.92
#define LOOPED_GROWTH 0.6
/* Tile mazes are only picked from candidates, which do not reach as far. */
#define TILE_SHARE 0.7
/* With loops, even the easiest maze has this much more effort to its farthest cell. */
#define FARTHEST_EXTRA 0.35
/* Length alone could meet any target, so the search also asks for this many wrong turns a step. */
#define WRONG_TURNS 0.07
#define WRONG_TURN_WEIGHT 2.0

/* The least effort is that of a straight run along the border, which is no puzzle. So an easy
 * solution should have at most this share of its cells there, in a maze that is wide enough. */
#define MOST_AT_BORDER 0.45
#define BORDER_WEIGHT 1.0
#define NARROWEST_WITH_INSIDE 4U

MW_DEFINE_CHOICES(mw_difficulty_choice, {"any", N_("Any"), NULL}, {"easy", N_("Easy"), NULL},
                  {"medium", N_("Medium"), NULL}, {"hard", N_("Hard"), NULL},
                  {"expert", N_("Expert"), NULL})

typedef struct {
    MwSearchTree tree;
    guint32 *scratch;
    const MwPoint *centers; /* may be NULL */
    double miss;
} Rating;

static void rating_clear(Rating *rating)
{
    mw_search_tree_clear(&rating->tree);
    g_free(rating->scratch);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rating, rating_clear)

/* Loops offer short cuts, so with them the levels lie closer together, and grow more slowly. */
static double target_effort(const MwMaze *maze, guint32 cells, MwTuning tuning)
{
    const double looped = MIN(tuning.loops / 50.0, 1);
    const double growth = GROWTH + (LOOPED_GROWTH - GROWTH) * sqrt(looped);
    const double step = STEP + (LOOPED_STEP - STEP) * looped;
    const double easy =
        EASY * pow((double)cells / USUAL_CELLS, cells > USUAL_CELLS ? growth : SMALL_GROWTH) *
        (1 + FARTHEST_EXTRA * looped * tuning.farthest) *
        (mw_maze_has_tiles(maze) ? TILE_SHARE : 1);
    /* Rounding hides the last digits, in which maths libraries differ. */
    return round(16 * easy * pow(step, tuning.difficulty - MW_DIFFICULTY_EASY)) / 16;
}

/* An outline may have no inside to go through. */
static double excess_at_border(const MwSearchTree *tree, const MwMaze *maze)
{
    const MwGrid *grid = maze->grid;
    guint length = 0;
    guint at_border = 0;
    if (grid->mesh || tree->count < grid->cell_count ||
        MIN(grid->columns, grid->rows) < NARROWEST_WITH_INSIDE)
        return 0;
    for (MwCell cell = mw_maze_end_cell(maze, MW_EXIT); cell != MW_NO_CELL;
         cell = mw_search_tree_parent(tree, maze, cell), length++)
        at_border += mw_maze_inner_sides(maze, cell) != mw_grid_all_sides(grid, cell);
    return fdim((double)at_border / MAX(length, 1), MOST_AT_BORDER);
}

static gboolean rate(Rating *rating, const MwMaze *maze, MwTuning tuning, GError **error)
{
    if (!rating->scratch)
        rating->scratch = mw_new(guint32, maze->grid->slots, error);
    if (!rating->scratch || !mw_search_tree_reset(&rating->tree, maze, error) ||
        !mw_search_tree_explore(&rating->tree, maze, mw_maze_end_cell(maze, MW_ENTRY), MW_NO_CELL,
                                NULL, error))
        return FALSE;
    if (!mw_search_tree_has(&rating->tree, mw_maze_end_cell(maze, MW_EXIT)) ||
        mw_search_tree_passes(&rating->tree, maze, mw_maze_end_cell(maze, MW_EXIT),
                              tuning.avoided)) {
        rating->miss = HUGE_VAL;
        return TRUE;
    }
    const MwEffort effort =
        mw_difficulty_effort(maze, &rating->tree, rating->centers, rating->scratch);
    const double target = target_effort(maze, rating->tree.count, tuning);

    rating->miss = fabs(effort.total / target - 1) +
                   WRONG_TURN_WEIGHT * fabs(effort.wrong_turns / target - WRONG_TURNS);
    if (tuning.difficulty == MW_DIFFICULTY_EASY)
        rating->miss += BORDER_WEIGHT * excess_at_border(&rating->tree, maze);
    return TRUE;
}

double mw_difficulty_miss(const MwMaze *maze, MwTuning tuning, GError **error)
{
    g_auto(Rating) rating = {0};
    return rate(&rating, maze, tuning, error) ? rating.miss : -1;
}

/* Returns the score midway between those of this level and the one below it. */
static double score_below(const MwMaze *maze, guint32 cells, MwTuning tuning)
{
    const double own = target_effort(maze, cells, tuning);
    tuning.difficulty--;
    return mw_difficulty_score(sqrt(own * target_effort(maze, cells, tuning)));
}

gboolean mw_difficulty_is_met(const MwMaze *maze, guint32 cells, MwTuning tuning, double score)
{
    const double half_gap = sqrt(1.1);
    if (tuning.difficulty > MW_DIFFICULTY_EASY &&
        score < score_below(maze, cells, tuning) * half_gap)
        return FALSE;
    return tuning.difficulty++ == MW_DIFFICULTY_EXPERT ||
           score <= score_below(maze, cells, tuning) / half_gap;
}

guint mw_difficulty_candidates(guint32 cells, gboolean untunable)
{
    return CLAMP(CANDIDATE_BUDGET / cells, 2, untunable ? 400 : 8);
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

/* Returns a random wall that may be opened, or MW_NO_EDGE if the side that was drawn is none. */
static MwEdge pick_wall(const Rating *rating, const MwMaze *maze, MwRandom *random)
{
    const MwCell cell = rating->tree.order[mw_random_below(random, rating->tree.count)];
    const MwEdge edge =
        mw_edge(cell, mw_random_below(random, mw_links_side_count(&maze->grid->links, cell)));
    return mw_maze_is_open(maze, edge) || mw_maze_is_border(maze, edge) ||
                   mw_maze_is_pinned(maze, edge)
               ? MW_NO_EDGE
               : edge;
}

/* Finds a wall between the branches of two solution cells, and a passage on the loop that opening
 * it would make. Such swaps reroute the solution or move a whole branch along it. */
static gboolean propose_reroute(const Rating *rating, const MwMaze *maze, MwRandom *random,
                                MwEdge swap[2])
{
    const guint32 *anchors = rating->scratch;
    swap[0] = pick_wall(rating, maze, random);
    if (swap[0] == MW_NO_EDGE)
        return FALSE;
    const MwCell cell = mw_edge_cell(swap[0]);
    const guint32 other = anchors[mw_maze_beyond(maze, swap[0])];
    swap[1] = anchors[cell] == other
                  ? MW_NO_EDGE
                  : pick_passage(rating, maze, cell, MIN(anchors[cell], other), random);
    return swap[1] != MW_NO_EDGE;
}

/* Returns the dead ends that this makes, less those that it removes. */
static int set_open(MwMaze *maze, MwEdge edge, gboolean open)
{
    const MwCell cells[] = {mw_edge_cell(edge), mw_maze_beyond(maze, edge)};
    int gained = 0;
    for (guint i = 0; i < 2; i++)
        gained -= mw_count_sides(maze->cells[cells[i]]) == 1;
    mw_maze_set_open(maze, edge, open);
    for (guint i = 0; i < 2; i++)
        gained += mw_count_sides(maze->cells[cells[i]]) == 1;
    return gained;
}

static int exchange(MwMaze *maze, MwEdge to_open, MwEdge to_close)
{
    const int gained = set_open(maze, to_open, TRUE);
    return gained + set_open(maze, to_close, FALSE);
}

/* In a maze with loops, closing a passage of the solution forces a detour. A wall within one branch
 * opens to make up for it, as that is no short cut. */
static gboolean propose_detour(const Rating *rating, const MwMaze *maze, MwRandom *random,
                               MwEdge swap[2])
{
    const guint32 *anchors = rating->scratch;
    swap[0] = pick_wall(rating, maze, random);
    if (swap[0] == MW_NO_EDGE ||
        anchors[mw_edge_cell(swap[0])] != anchors[mw_maze_beyond(maze, swap[0])])
        return FALSE;
    swap[1] = pick_passage(rating, maze, mw_maze_end_cell(maze, MW_EXIT), 0, random);
    return swap[0] != MW_NO_EDGE && swap[1] != MW_NO_EDGE;
}

typedef struct {
    MwMaze *maze;
    MwTuning tuning;
    MwRandom *random;
    Rating best, trial;
    MwEdge swap[2]; /* the wall that was opened last, and the passage that was closed */
    int dead_ends_gained, most_gained;
} Search;

static void search_clear(Search *search)
{
    rating_clear(&search->best);
    rating_clear(&search->trial);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

/* Where loops were asked for, the number of dead ends may change by a tenth at most. */
static int dead_end_leeway(const MwMaze *maze, MwTuning tuning)
{
    int dead_ends = 0;
    if (tuning.loops == 0)
        return G_MAXINT;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        dead_ends += mw_count_sides(maze->cells[cell]) == 1;
    return dead_ends / 10;
}

static void take_back(Search *search)
{
    search->dead_ends_gained += exchange(search->maze, search->swap[1], search->swap[0]);
}

/* Returns FALSE if it finds no swap to make. */
static gboolean make_swap(Search *search)
{
    for (guint attempt = 0; attempt < 4096; attempt++) {
        const gboolean detour =
            search->tuning.loops > 0 && mw_random_percent(search->random, DETOURS);
        if (!(detour ? propose_detour : propose_reroute)(&search->best, search->maze,
                                                         search->random, search->swap))
            continue;
        search->dead_ends_gained += exchange(search->maze, search->swap[0], search->swap[1]);
        if (ABS(search->dead_ends_gained) <= search->most_gained)
            return TRUE;
        take_back(search);
    }
    return FALSE;
}

/* Keeps the last swap if the maze is still in one piece, and no more than `slack` further from
 * its level. */
static gboolean judge_swap(Search *search, double slack, GError **error)
{
    MwMaze *maze = search->maze;
    const MwTuning tuning = search->tuning;
    const MwEdge ends[] = {maze->ends[MW_ENTRY], maze->ends[MW_EXIT]};
    if ((tuning.move_ends && !tuning.move_ends(maze, tuning.data, error)) ||
        !rate(&search->trial, maze, tuning, error))
        return FALSE;
    if (search->trial.miss > search->best.miss + slack ||
        search->trial.tree.count < search->best.tree.count) {
        take_back(search);
        for (MwEnd end = 0; end < MW_ENDS; end++)
            mw_maze_set_end(maze, end, ends[end]);
        return TRUE;
    }
    const Rating beaten = search->best;
    search->best = search->trial;
    search->trial = beaten;
    find_anchors(&search->best, maze);
    return TRUE;
}

/* Returns the centres of the cells, which both ratings then use. */
static MwPoint *tabulate(Search *search)
{
    const MwGrid *grid = search->maze->grid;
    if (grid->cell_count > MOST_TABULATED)
        return NULL;
    MwPoint *centers = g_new(MwPoint, grid->slots);
    MW_FOR_EACH_FLOOR_CELL (cell, search->maze)
        centers[cell] = mw_grid_center(grid, cell);
    search->best = (Rating){.tree.parents = g_new0(MwCell, grid->slots), .centers = centers};
    search->trial = (Rating){.tree.parents = g_new0(MwCell, grid->slots), .centers = centers};
    return centers;
}

gboolean mw_difficulty_tune(MwMaze *maze, MwTuning tuning, MwRandom *random,
                            const MwProgress *progress, GError **error)
{
    g_auto(Search) search = {maze, tuning, random, .most_gained = dead_end_leeway(maze, tuning)};
    g_autofree MwPoint *centers G_GNUC_UNUSED = tabulate(&search);
    if (!rate(&search.best, maze, tuning, error))
        return FALSE;
    find_anchors(&search.best, maze);
    const double target = target_effort(maze, search.best.tree.count, tuning);
    const guint rounds = MIN(BUDGET / search.best.tree.count, MOST_ROUNDS);
    for (guint round = 0; round < rounds && search.best.miss > TOLERANCE && make_swap(&search);
         round++) {
        const double slack = SLACK / target * (1 - (double)round / rounds);
        if (!mw_progress_report(progress, round, rounds, error) ||
            !judge_swap(&search, slack, error))
            return FALSE;
    }
    return TRUE;
}
