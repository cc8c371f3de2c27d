#include "designed-balance.h"

#include "analysis/search-tree.h"
#include "errors.h"
#include "layer/false-paths.h"

/* The marks of a cell. It inherits the first three from its parent in the search tree. */
enum {
    IN_TRUE_PART = 1 << 0,
    PAST_TOGGLED = 1 << 1,
    PAST_FALSE_PATH = 1 << 2,
    ON_SOLUTION = 1 << 3,
};

typedef struct {
    MwBalanceChoice choice;
    MwSearchTree tree; /* from the entry, and then from each false end */
    guint8 *marks;
} Survey;

static void survey_clear(Survey *survey)
{
    mw_search_tree_clear(&survey->tree);
    g_free(survey->marks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

gboolean mw_balance_needs_design(const MwMaze *maze)
{
    return maze->ends[MW_ENTRY] != MW_NO_EDGE &&
           mw_layer_count(maze->layer, MW_FALSE_END_KINDS | MW_KIND(MW_ITEM_FALSE_PATH)) > 0;
}

static gboolean explore(Survey *survey, const MwProgress *progress, GError **error)
{
    const MwMaze *maze = survey->choice.maze;
    MwSearchTree *tree = &survey->tree;
    return mw_search_tree_reset(tree, maze, error) &&
           mw_search_tree_explore(tree, maze, mw_maze_end_cell(maze, MW_ENTRY), MW_NO_CELL,
                                  progress, error) &&
           mw_search_tree_explore_false_parts(tree, maze, progress, error);
}

static MwCell parent_of(const Survey *survey, MwCell cell)
{
    return mw_search_tree_parent(&survey->tree, survey->choice.maze, cell);
}

static void mark_cells(const Survey *survey)
{
    const MwMaze *maze = survey->choice.maze;
    guint8 *marks = survey->marks;
    mw_false_paths_mark(maze, marks, PAST_FALSE_PATH);
    marks[mw_maze_end_cell(maze, MW_ENTRY)] |= IN_TRUE_PART;
    for (guint32 i = 1; i < survey->tree.count; i++) {
        const MwCell cell = survey->tree.order[i];
        marks[cell] |= marks[parent_of(survey, cell)];
        if (parent_of(survey, cell) &&
            mw_balance_is_toggled(&survey->choice, mw_search_tree_way_back(&survey->tree, cell)))
            marks[cell] |= PAST_TOGGLED;
    }
    for (MwCell cell = mw_maze_end_cell(maze, MW_EXIT); marks[cell] & IN_TRUE_PART;
         cell = parent_of(survey, cell))
        marks[cell] |= ON_SOLUTION;
}

/* Offers the walls around the subtree that a new wall cuts off. The subtree may join any part of
 * the maze, unless it holds the exit. Returns FALSE if a loop keeps it connected anyway. */
static gboolean consider_cut_off(Survey *survey)
{
    const MwMaze *maze = survey->choice.maze;
    const guint8 *marks = survey->marks;
    const gboolean has_exit = (marks[mw_maze_end_cell(maze, MW_EXIT)] & PAST_TOGGLED) != 0;
    gboolean cut_off = FALSE;
    for (guint32 i = 0; i < survey->tree.count; i++) {
        const MwCell cell = survey->tree.order[i];
        MW_FOR_EACH_SIDE (side, marks[cell] & PAST_TOGGLED ? mw_maze_inner_sides(maze, cell) : 0) {
            const MwEdge edge = mw_edge(cell, side);
            const guint other = marks[mw_maze_beyond(maze, edge)];
            cut_off = TRUE;
            if (other & PAST_TOGGLED || mw_balance_is_toggled(&survey->choice, edge))
                continue;
            if (mw_maze_is_open(maze, edge))
                return FALSE;
            if (!has_exit || (other & IN_TRUE_PART && !((other | marks[cell]) & PAST_FALSE_PATH)))
                mw_balance_consider(&survey->choice, edge);
        }
    }
    return cut_off;
}

/* To balance a new passage, offers the passages from each of its cells up toward the root of the
 * search tree, except those of the solution. Returns FALSE if any passage of the loop will do. */
static gboolean consider_ways_back(Survey *survey, const MwCell cells[2])
{
    guint8 *marks = survey->marks;
    MwCell roots[2] = {0};
    /* No cell has PAST_TOGGLED yet, as the toggled side is a wall. Flipping that bit along both
     * paths leaves it set on the cells that are on only one of them. */
    for (guint i = 0; i < 2; i++) {
        for (MwCell cell = cells[i]; cell != MW_NO_CELL; cell = parent_of(survey, cell)) {
            marks[cell] ^= PAST_TOGGLED;
            roots[i] = cell;
        }
    }
    if (roots[0] == roots[1] && !((marks[cells[0]] | marks[cells[1]]) & PAST_FALSE_PATH))
        return FALSE;
    for (guint i = 0; i < 2; i++) {
        for (MwCell cell = cells[i];
             (marks[cell] & (PAST_TOGGLED | ON_SOLUTION)) == PAST_TOGGLED && cell != roots[i];
             cell = parent_of(survey, cell))
            mw_balance_consider(&survey->choice, mw_search_tree_way_back(&survey->tree, cell));
    }
    return TRUE;
}

MwBalance mw_find_designed_balance(const MwMaze *maze, MwBalanceQuery query, MwEdge *balance,
                                   const MwProgress *progress, GError **error)
{
    if (maze->grid->cell_count > query.budget)
        return MW_BALANCE_UNFINISHED;
    g_auto(Survey) survey = {.choice = {.maze = maze, .query = query},
                             .marks = mw_new(guint8, maze->grid->slots, error)};
    if (!survey.marks || !explore(&survey, progress, error))
        return MW_BALANCE_FAILED;
    const MwCell cells[] = {mw_edge_cell(query.toggled), mw_maze_beyond(maze, query.toggled)};
    if (!mw_search_tree_has(&survey.tree, cells[0]) || !mw_search_tree_has(&survey.tree, cells[1]))
        return MW_BALANCE_NEEDLESS;
    mark_cells(&survey);
    const gboolean needed = mw_maze_is_open(maze, query.toggled)
                                ? consider_cut_off(&survey)
                                : consider_ways_back(&survey, cells);
    return needed ? mw_balance_conclude(&survey.choice, balance, error) : MW_BALANCE_NEEDLESS;
}
