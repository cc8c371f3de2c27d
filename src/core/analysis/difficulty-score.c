#include "difficulty-score.h"

#include <string.h>

#include "branches.h"

/* Effort is measured in steps along the solution. Stopping to choose at a fork costs this many. */
#define DECISION 2.5
/* The steps lost in a wrong branch grow with its width, not its area: a solver turns back before
 * seeing all of it. Otherwise the hardest maze would be one huge decoy beside a plain corridor. */
#define DETOUR 2.0
/* A right-angle turn costs this many steps. */
#define TURN 0.5

/* While subtree sizes are summed, their top bits count the cell's children. */
#define ONE_CHILD (1U << 28)

typedef struct {
    const MwMaze *maze;
    const MwSearchTree *tree;
    const MwPoint *centers;
    const guint32 *sizes;
    MwPoint exit;
} Walk;

static inline MwPoint center_of(const Walk *walk, MwCell cell)
{
    return walk->centers ? walk->centers[cell] : mw_grid_center(walk->maze->grid, cell);
}

/* How strongly a step attracts a solver who heads for the exit: from 9 straight toward it to 1
 * straight away from it. */
static double attraction(const Walk *walk, MwCell from, MwCell to)
{
    const MwPoint here = center_of(walk, from);
    const double heading = mw_point_dot(mw_point_direction(here, center_of(walk, to)),
                                        mw_point_direction(here, walk->exit));
    return (2 + heading) * (2 + heading);
}

static void add_choices(MwEffort *effort, const Walk *walk, MwCell cell, MwCell right_way)
{
    const MwMaze *maze = walk->maze;
    const MwSearchTree *tree = walk->tree;
    const guint32 *sizes = walk->sizes;
    MW_FOR_EACH_SIDE (side, maze->cells[cell] & MW_OPEN_SIDES & ~(1U << (tree->from[cell] & 7))) {
        const MwCell branch = mw_maze_beyond(maze, mw_edge(cell, side));
        if (branch == right_way || sizes[branch] <= MW_GLANCE ||
            mw_search_tree_parent(tree, maze, branch) != cell)
            continue;
        const double wrong = attraction(walk, cell, branch);
        const double chance = wrong / (wrong + attraction(walk, cell, right_way));
        effort->total += DECISION + chance * DETOUR * sqrt(sizes[branch] - MW_GLANCE);
        effort->wrong_turns++;
    }
}

MwEffort mw_difficulty_effort(const MwMaze *maze, const MwSearchTree *tree, const MwPoint *centers,
                              guint32 *scratch)
{
    guint32 *sizes = memset(scratch, 0, maze->grid->slots * sizeof *scratch);
    for (guint32 i = tree->count; i-- > 1;) {
        const MwCell cell = tree->order[i];
        /* A cell with more open sides than the tree accounts for is on a loop, so its subtree is no
         * dead end and is not counted. */
        const guint32 ends_here = mw_count_sides(maze->cells[cell]) == sizes[cell] / ONE_CHILD + 1;
        sizes[cell] = (sizes[cell] % ONE_CHILD & -ends_here) + 1;
        sizes[mw_search_tree_parent(tree, maze, cell)] += sizes[cell] + ONE_CHILD;
    }
    MwCell ahead = mw_maze_end_cell(maze, MW_EXIT);
    const Walk walk = {maze, tree, centers, sizes, mw_grid_center(maze->grid, ahead)};
    MwEffort effort = {1, 0};
    MwPoint next = walk.exit;
    MwPoint onward = {0, 0};
    for (MwCell cell; (cell = mw_search_tree_parent(tree, maze, ahead)) != MW_NO_CELL;
         ahead = cell) {
        const MwPoint here = center_of(&walk, cell);
        const MwPoint heading = mw_point_direction(here, next);
        effort.total += 1 + TURN * (mw_point_dot(onward, onward) - mw_point_dot(heading, onward));
        /* Most cells of a solution have only the way in and the way on. */
        if (mw_count_sides(maze->cells[cell]) > 2 || cell == tree->order[0])
            add_choices(&effort, &walk, cell, ahead);
        next = here;
        onward = heading;
    }

    return effort;
}

double mw_difficulty_score(double effort)
{
    return round(20 * sqrt(effort)) / 10;
}
