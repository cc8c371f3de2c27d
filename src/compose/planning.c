/* One plan takes linear time: zones, a tour through them, the solution, the forks and the wrong
 * ways (see core/planner/). It is then measured as it will be delivered, and its length and effort
 * correct the number of zones for the next. The best of a few plans is taken; a small maze, where
 * chance counts for more, gets more of them. */
#include "planning.h"

#include "analysis/search-tree.h"
#include "constraints/route.h"
#include "layer/false-ends.h"
#include "maze/boundary.h"
#include "planner/partition.h"
#include "planner/solution-routing.h"
#include "planner/wrong-ways.h"
#include "recipe-aims.h"
#include "repair/designed-completion.h"
#include "repair/parts.h"
#include "tasks/tasks.h"

/* The cells that all plans together may have. */
#define BUDGET 40000U
#define FEWEST_PLANS 2U
#define MOST_PLANS 120U
/* A solution through K zones of N cells is about this many times the root of K * N long. */
#define LENGTH_OF_A_ZONE 1.3
/* Where an outline or pins keep the solution short, ever more zones would only crumple it. */
#define MOST_ZONE_GROWTH 3.0
/* From this many nodes on, an expert maze can spare floor for short dead ends. */
#define ROOMY_NODES 300U
/* A symmetry's middle is looked for within this many cells. */
#define MIDDLE_REACH 4.0
/* These are added to the miss of a plan. */
#define TASK_FAULT_MISS 0.7
#define NO_FORK_MISS 1.0
#define UNFAIR_MISS 100.0
/* After so many placings of the false ends without room for fair parts, smaller ones will do. */
#define FAIR_PLACINGS 5U
#define SMALLEST_SHARE 0.1
/* The share of the floor that the true one of several parts passes near, from easy on. */
#define PART_REACH 0.6
#define PART_REACH_A_LEVEL 0.1

typedef struct {
    const MwPins *pins;
    const MwProgress *progress;
    MwRandom random;
    MwMaze *walled;      /* the maze with only its pinned passages */
    MwCellList *route;   /* empty unless pins fix the solution */
    MwSymmetry symmetry; /* by which like cells are planned as one; none if they are not */
    MwCellList *seams;   /* the sides and cells at which the like parts of such a maze can meet */
    MwFloorGraph floor;
    MwJourneyMeter meter;
    MwAims aims;
    double zones, most_zones;
    double true_share; /* of the part of the true entry, where each plan is divided afterwards */
} Planner;

static void planner_clear(Planner *planner)
{
    g_clear_pointer(&planner->walled, mw_maze_unref);
    g_clear_pointer(&planner->route, mw_cell_list_unref);
    g_clear_pointer(&planner->seams, mw_cell_list_unref);
    mw_floor_graph_clear(&planner->floor);
    mw_journey_meter_clear(&planner->meter);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Planner, planner_clear)

static MwNode node_at(const Planner *planner, MwEdge place)
{
    return planner->floor.node_of_cell[mw_edge_cell(place)];
}

static void close_unpinned(MwMaze *maze)
{
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, cell)) {
            if (!mw_maze_is_pinned(maze, mw_edge(cell, side)))
                mw_maze_set_open(maze, mw_edge(cell, side), FALSE);
        }
    }
}

/* The like parts of a symmetric maze meet in its room, in a cell that is like itself, or at a side
 * between like cells; or else beside the point that they turn about. */
static gboolean list_seams(Planner *planner, GError **error)
{
    const MwMaze *maze = planner->walled;
    const MwItem *room = mw_layer_next(maze->layer, MW_KIND(MW_ITEM_ROOM), NULL);
    planner->seams = mw_cell_list_new();
    if (planner->symmetry.order < 2)
        return TRUE;
    if (room)
        return mw_cell_list_append(planner->seams, mw_edge(room->cells->at[0], MW_NO_SIDE), error);
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const MwCell like = mw_symmetry_next_cell(&planner->symmetry, maze->grid, cell);
        MwEdge seam = like == cell ? mw_edge(cell, MW_NO_SIDE) : MW_NO_EDGE;
        if (like != cell && mw_maze_is_floor(maze, like))
            seam = mw_route_side_between(maze->grid, cell, like);
        if (seam != MW_NO_EDGE && !mw_cell_list_append(planner->seams, seam, error))
            return FALSE;
    }
    const MwCell middle = mw_floor_near(maze, planner->symmetry.middle, MIDDLE_REACH, NULL);
    return planner->seams->len > 0 || !middle ||
           mw_cell_list_append(planner->seams, mw_edge(middle, MW_NO_SIDE), error);
}

static guint32 count_cells_in_reach(const Planner *planner, GError **error)
{
    const MwGraph *graph = &planner->floor.graph;
    g_autofree MwNode *labels = mw_new(MwNode, 2 * (gsize)graph->count, error);
    guint32 cells = 0;
    if (!labels)
        return 0;
    MwNode *queue = labels + graph->count;
    memset(labels, 0xFF, graph->count * sizeof *labels);
    labels[queue[0] = node_at(planner, planner->walled->ends[MW_ENTRY])] = 0;
    for (guint32 i = mw_graph_spread_labels(graph, labels, queue, 1, TRUE); i > 0; i--)
        cells += graph->nodes[queue[i - 1]].cells;
    return cells;
}

/* `walled` must still have the passages that the algorithm carved. */
static gboolean prepare(Planner *planner, GError **error)
{
    MwMaze *maze = planner->walled;
    planner->route = mw_solve(planner->pins->maze, planner->progress, error);
    if (!planner->route ||
        !mw_floor_graph_init(&planner->floor, maze, &planner->symmetry, planner->route, error) ||
        !mw_journey_meter_init(&planner->meter, maze, error) || !list_seams(planner, error))
        return FALSE;
    close_unpinned(maze);
    const guint32 cells = count_cells_in_reach(planner, error);
    if (cells == 0)
        return FALSE;
    planner->aims = mw_recipe_aims(planner->pins->recipe, cells);
    const double across = planner->aims.length / LENGTH_OF_A_ZONE;
    planner->zones = across * across / cells / MAX(planner->symmetry.order, 1);
    planner->most_zones = MOST_ZONE_GROWTH * planner->zones;
    return TRUE;
}

/* In a symmetric maze the plan ends at a seam, and the solution goes on through a like part. */
static gboolean plan_solution(Planner *planner, MwForest *forest, MwMaze *maze, GError **error)
{
    const MwCellList *seams = planner->seams;
    for (guint32 i = 0; i < planner->route->len; i++)
        mw_forest_extend_solution(forest, planner->floor.node_of_cell[planner->route->at[i]], NULL);
    if (planner->route->len > 0)
        return TRUE;
    const MwEdge goal = seams->len > 0 ? seams->at[mw_random_below(&planner->random, seams->len)]
                                       : maze->ends[MW_EXIT];
    if (seams->len > 0 && mw_edge_side(goal) != MW_NO_SIDE && !mw_maze_is_pinned(maze, goal))
        mw_maze_set_open(maze, goal, TRUE);
    return mw_route_solution(forest, node_at(planner, maze->ends[MW_ENTRY]), node_at(planner, goal),
                             (guint32)lround(planner->zones) + 1, &planner->random, error);
}

/* Loops would turn stubs into short cuts, and a small child takes them for choices. A small maze
 * that is to mislead from both ends needs all its floor for that. */
static gboolean keeps_stubs(const Planner *planner)
{
    return planner->pins->recipe->loops == 0 && planner->aims.forks > 4 &&
           (planner->aims.least_waste == 0 || planner->floor.graph.count >= ROOMY_NODES);
}

static gboolean plan_passages(Planner *planner, MwMaze *maze, GError **error)
{
    g_auto(MwForest) forest = {0};
    g_autoptr(GArray) roots = g_array_new(FALSE, FALSE, sizeof(MwRoot));
    const double forks = planner->aims.forks / MAX(planner->symmetry.order, 1);
    if (!mw_forest_init(&forest, &planner->floor.graph, error) ||
        !plan_solution(planner, &forest, maze, error) ||
        !mw_progress_report(planner->progress, 0, 0, error) ||
        !mw_place_forks(&forest, (guint32)lround(forks), planner->aims.lure, &planner->random,
                        roots, error))
        return FALSE;
    MW_FOR_EACH_ITEM (item, maze->layer, planner->true_share > 0 ? 0 : MW_FALSE_END_KINDS)
        g_array_append_vals(roots, &(MwRoot){.node = node_at(planner, item->place)}, 1);
    const MwPlace *places = planner->pins->places;
    const MwGrowing growing = {
        keeps_stubs(planner),
        {places[MW_ENTRY].kind == MW_PLACE_FARTHEST, places[MW_EXIT].kind == MW_PLACE_FARTHEST}};
    if (!mw_grow_wrong_ways(&forest, roots, growing, error))
        return FALSE;
    mw_forest_open(&forest, maze, &planner->symmetry);
    return TRUE;
}

/* Cutting a symmetric maze afterwards changes only one wall for each false end. */
static gboolean finish_symmetry(Planner *planner, MwMaze *maze, gboolean *fair, GError **error)
{
    g_autoptr(MwLayer) layer = mw_layer_ref(maze->layer);
    const MwPreference preference = {
        .focus = planner->symmetry.order > 1 ? &planner->symmetry.middle : NULL};
    if (planner->true_share > 0)
        mw_layer_remove_kinds(&maze->layer, MW_FALSE_END_KINDS);
    const gboolean completed = mw_complete_as_designed(maze, &planner->pins->symmetry, preference,
                                                       &planner->random, planner->progress, error);
    mw_layer_set(&maze->layer, layer);
    return completed && (planner->true_share == 0 ||
                         mw_parts_divide(maze, &planner->random, fair, planner->progress, error));
}

static double rate(const Planner *planner, const MwMaze *maze, const MwJourney *journey)
{
    const MwRecipe *recipe = planner->pins->recipe;
    MwAims aims = planner->aims;
    /* Loops join the wrong ways to each other, so their number and their sizes mean little. */
    if (recipe->loops > 0) {
        aims.forks = aims.least_waste = 0;
        aims.most_in_one_wrong_way = aims.most_forward_waste = 1;
    }
    double miss = mw_aims_miss(&aims, journey);
    if (planner->true_share > 0)
        miss = 0.2 * miss +
               10 * fabs((double)journey->cells / mw_maze_count_floor(maze) - planner->true_share);
    if (recipe->task.kind != MW_TASK_NONE && miss < HUGE_VAL)
        miss += TASK_FAULT_MISS * mw_task_count_faults(maze, recipe);
    return journey->forks == 0 ? miss + NO_FORK_MISS : miss;
}

/* The first correction is whole. Later ones are gentler, so that they even out chance. */
static void correct_zones(Planner *planner, const MwJourney *journey, guint plans)
{
    const MwAims *aims = &planner->aims;
    const double by_effort =
        sqrt(aims->length / MAX(journey->length, 1) * aims->effort / MAX(journey->effort, 1));
    const double by_reach =
        journey->reach < aims->least_reach ? 1 + aims->least_reach - journey->reach : 0;
    const double factor = CLAMP(MAX(by_effort, by_reach), 0.6, 1.5);
    planner->zones *= plans == 1 ? factor * factor : plans == 2 ? factor : sqrt(factor);
    planner->zones = MIN(planner->zones, planner->most_zones);
}

static MwMaze *try_plan(Planner *planner, guint plans, double *miss, GError **error)
{
    g_autoptr(MwMaze) maze = mw_maze_copy(planner->walled, error);
    MwJourney journey;
    gboolean fair = TRUE;
    if (!maze || !plan_passages(planner, maze, error) ||
        (planner->pins->symmetry.order > 1 && !finish_symmetry(planner, maze, &fair, error)) ||
        !mw_pins_open_loops(planner->pins, maze, planner->progress, error) ||
        !mw_pins_place_farthest(planner->pins, maze, planner->progress, error) ||
        !mw_journey_measure(&journey, &planner->meter, maze, error))
        return NULL;
    *miss = fair ? rate(planner, maze, &journey) : UNFAIR_MISS;
    correct_zones(planner, &journey, plans);
    return g_steal_pointer(&maze);
}

static MwMaze *find_best_plan(Planner *planner, double *least, GError **error)
{
    g_autoptr(MwMaze) best = NULL;
    if (!prepare(planner, error))
        return NULL;
    const guint most =
        CLAMP(BUDGET / planner->walled->grid->cell_count / MAX(planner->pins->symmetry.order, 1),
              FEWEST_PLANS, MOST_PLANS);
    for (guint plans = 1; plans <= most && (!best || *least > MW_CLOSE_ENOUGH); plans++) {
        double miss = 0;
        g_autoptr(MwMaze) maze = mw_progress_report(planner->progress, plans - 1, most, error)
                                     ? try_plan(planner, plans, &miss, error)
                                     : NULL;
        if (!maze)
            return NULL;
        if (!best || miss < *least - 1e-9) {
            *least = miss;
            g_clear_pointer(&best, mw_maze_unref);
            best = g_steal_pointer(&maze);
        }
    }
    return g_steal_pointer(&best);
}

static Planner planner_for(const MwPins *pins, guint attempt, const MwProgress *progress)
{
    return (Planner){.pins = pins,
                     .progress = progress,
                     .random =
                         mw_random_new(mw_recipe_seed(pins->recipe) + attempt, MW_STREAM_PLAN)};
}

/* Plans the maze as if it had no false ends. `fair` says whether they could then be given parts. */
static MwMaze *plan_whole(const MwMaze *carved, Planner *planner, gboolean *fair, GError **error)
{
    const guint parts = mw_count_false_ends(carved) + 1;
    double miss = 0;
    planner->symmetry = planner->pins->symmetry;
    planner->true_share = parts > 1 ? mw_draw_true_share(parts, &planner->random) : 0;
    planner->walled = mw_maze_copy(carved, error);
    MwMaze *maze = planner->walled ? find_best_plan(planner, &miss, error) : NULL;
    *fair = parts == 1 || miss < UNFAIR_MISS;
    return maze;
}

MwMaze *mw_plan_maze(const MwMaze *carved, const MwPins *pins, guint attempt, gboolean *undivided,
                     const MwProgress *progress, GError **error)
{
    gboolean fair = TRUE;
    if (mw_count_false_ends(carved) == 0 || pins->symmetry.order > 1) {
        g_auto(Planner) whole = planner_for(pins, attempt, progress);
        g_autoptr(MwMaze) maze = plan_whole(carved, &whole, &fair, error);
        if (!maze || fair)
            return g_steal_pointer(&maze);
    }
    g_auto(Planner) planner = planner_for(pins, attempt, progress);
    planner.walled = mw_maze_copy(carved, error);
    if (!planner.walled ||
        !mw_partition_floor(
            planner.walled, attempt < FAIR_PLACINGS ? MW_FAIR_SHARE : SMALLEST_SHARE,
            PART_REACH + PART_REACH_A_LEVEL * (mw_recipe_level(pins->recipe) - MW_DIFFICULTY_EASY),
            &planner.random, &fair, error))
        return NULL;
    if (fair)
        return find_best_plan(&planner, &(double){0}, error);
    *undivided = TRUE;
    g_set_error_literal(
        error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
        _("The maze has no room for so many entries or exits; make it larger, or take fewer"));
    return NULL;
}
