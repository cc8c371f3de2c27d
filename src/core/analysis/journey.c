#include "journey.h"

#include "branches.h"
#include "difficulty-score.h"
#include "maze/boundary.h"

#include <stdlib.h>

#define SPACING_SAMPLES 255U

static int by_value(const void *a, const void *b)
{
    return mw_compare(*(const double *)a, *(const double *)b);
}

/* Returns the median distance from a cell to its nearest neighbour. */
static double find_spacing(const MwMaze *maze, const MwPoint *centers, guint32 cells)
{
    double samples[SPACING_SAMPLES];
    guint count = 0;
    guint32 seen = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (seen++ % (cells / SPACING_SAMPLES + 1) != 0)
            continue;
        double *nearest = &samples[count++];
        *nearest = HUGE_VAL;
        MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell))
            *nearest = fmin(*nearest,
                            mw_point_distance(centers[cell],
                                              centers[mw_grid_neighbour(maze->grid, cell, side)]));
    }
    qsort(samples, count, sizeof *samples, by_value);
    return count > 0 ? samples[count / 2] : 1;
}

gboolean mw_journey_meter_init(MwJourneyMeter *meter, const MwMaze *maze, GError **error)
{
    const guint32 cells = mw_maze_count_floor(maze);
    meter->centers = mw_new(MwPoint, maze->grid->slots, error);
    if (!meter->centers)
        return FALSE;
    /* The floor of a tile maze differs from one maze to the next. */
    for (MwCell cell = 0; cell < maze->grid->slots; cell++) {
        if (mw_maze_includes(maze, cell))
            meter->centers[cell] = mw_grid_center(maze->grid, cell);
    }
    meter->near = fmax(1.5, sqrt(cells) / 8) * find_spacing(maze, meter->centers, cells) + 1e-6;
    return TRUE;
}

void mw_journey_meter_clear(MwJourneyMeter *meter)
{
    g_clear_pointer(&meter->centers, g_free);
}

/* Counts the cells near the solution, by a breadth-first search from all of it that ignores walls.
 * Each cell inherits its nearest solution cell from a neighbour, which is approximate but takes
 * linear time. `sources` must be zeroed. */
static guint32 count_near(const MwJourneyMeter *meter, const MwBranches *branches, MwCell *sources,
                          MwCell *queue)
{
    const MwMaze *maze = branches->maze;
    guint32 count = 0;
    guint32 in_reach = 0;
    for (; count < branches->path->len; count++)
        queue[count] = sources[branches->path->at[count]] = branches->path->at[count];
    for (guint32 i = 0; i < count; i++) {
        const MwCell source = sources[queue[i]];
        in_reach += branches->anchors[queue[i]] != G_MAXUINT32;
        MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, queue[i])) {
            const MwCell next = mw_grid_neighbour(maze->grid, queue[i], side);
            const MwPoint offset = mw_point_minus(meter->centers[next], meter->centers[source]);
            if (!sources[next] && mw_point_dot(offset, offset) <= meter->near * meter->near) {
                sources[next] = source;
                queue[count++] = next;
            }
        }
    }
    return in_reach;
}

static gboolean is_nearer(const MwJourneyMeter *meter, MwCell cell, MwCell other, MwCell goal)
{
    return mw_point_distance(meter->centers[cell], meter->centers[goal]) <
           mw_point_distance(meter->centers[other], meter->centers[goal]) - 1e-6;
}

static void measure_wrong_ways(MwJourney *journey, const MwJourneyMeter *meter,
                               const MwBranches *branches)
{
    const MwCell *path = branches->path->at;
    const guint32 last = branches->path->len - 1;
    for (guint32 i = 0; i <= last; i++) {
        MwCell ways[MW_MAX_SIDES];
        const guint count = mw_branches_list_ways(branches, path[i], ways);
        for (guint k = 0; k < count; k++) {
            const double share = (double)branches->sizes[ways[k]] / journey->cells;
            if (mw_branches_on_path(branches, ways[k]))
                continue;
            journey->forks += i < last && mw_branches_is_tempting(branches, ways[k]) ? 1 : 0;
            journey->largest_wrong_way = MAX(journey->largest_wrong_way, share);
            if (i < last && is_nearer(meter, ways[k], path[i + 1], path[last]))
                journey->forward_waste += share;
            if (i > 0 && is_nearer(meter, ways[k], path[i - 1], path[0]))
                journey->backward_waste += share;
        }
    }
}

gboolean mw_journey_measure(MwJourney *journey, const MwJourneyMeter *meter, const MwMaze *maze,
                            GError **error)
{
    g_auto(MwBranches) branches = {0};
    g_autofree MwCell *scratch = mw_new(MwCell, 2 * (gsize)maze->grid->slots, error);
    if (!scratch || !mw_branches_find(&branches, maze, error))
        return FALSE;
    *journey = (MwJourney){.cells = branches.in_reach, .length = branches.path->len};
    if (journey->length == 0)
        return TRUE;
    measure_wrong_ways(journey, meter, &branches);
    journey->reach =
        (double)count_near(meter, &branches, scratch, scratch + maze->grid->slots) / journey->cells;
    journey->effort = mw_difficulty_effort(maze, &branches.tree, meter->centers, scratch).total;
    return TRUE;
}
