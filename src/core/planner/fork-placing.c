/* The solution is cut into as many equal stretches as forks are wanted. First every pocket takes
 * its best door, if possible in a stretch that has none yet. Then the empty stretches take theirs,
 * into the pockets that have the most floor to spare. */
#include "fork-placing.h"

#include "analysis/branches.h"

#include <string.h>

/* The merits of a door. */
#define APPEAL_MERIT 2.5
#define CARVED_MERIT 0.7
#define EMPTY_STRETCH_MERIT 3.0
#define MIDDLE_OF_STRETCH_MERIT 2.0
#define SPARE_FLOOR_MERIT 3.0
/* A task needs a cell for its clue between two forks, and after the entry and before the exit. */
#define CROWDING_PENALTY 12.0

/* An arc from the solution into a pocket. */
typedef struct {
    MwRoot root;
    guint32 pocket;
    guint32 next_of_pocket; /* one more than the index of the pocket's next door, or 0 */
    double merit;           /* as far as it does not depend on other forks */
} Door;

typedef struct {
    guint32 cells, forks;
    guint32 first_door; /* as Door.next_of_pocket */
} Pocket;

typedef struct {
    const MwForest *forest;
    guint32 length; /* of the solution */
    guint32 wanted, placed;
    GArray *doors, *pockets, *roots;
    guint8 *stretch_has_fork;
    guint8 *place_has_fork; /* with a spare byte at each end */
    MwNode *pocket_of;      /* for each node */
    double usual_share;     /* the cells of a wrong way, if all were equal */
} Placer;

static guint32 stretch_of(const Placer *placer, guint32 place)
{
    return (guint32)((guint64)place * placer->wanted / placer->length);
}

/* The centres of the two cells that a passage joins. */
typedef struct {
    MwPoint near, far;
} Step;

static Step step_through(const MwGrid *grid, MwEdge side)
{
    return (Step){mw_grid_center(grid, mw_edge_cell(side)),
                  mw_grid_center(grid, mw_edge_cell(mw_grid_twin(grid, side)))};
}

/* Returns the step by which the solution enters its node at this index. */
static Step step_into(const MwForest *forest, guint32 place)
{
    const MwNode *way = forest->solution->at;
    const MwGraph *graph = forest->graph;
    if (place > 0 && place < forest->solution->len && forest->entered_by[way[place]])
        return step_through(graph->grid, forest->entered_by[way[place]]->side);
    return (Step){graph->nodes[way[MAX(place, 1) - 1]].center,
                  graph->nodes[way[MIN(place, forest->solution->len - 1)]].center};
}

/* A node may have many cells, as the bridge of a weave does. This returns the point one cell on
 * from `from` on the way to a step. */
static MwPoint head_for(MwPoint from, Step step)
{
    if (mw_point_distance(from, step.near) < 1e-6)
        return step.far;
    return mw_point_advance(from, mw_point_direction(from, step.near), 1);
}

static double lure_toward(MwPoint goal, MwPoint wrong, MwPoint right)
{
    return mw_point_distance(wrong, goal) < mw_point_distance(right, goal) - 1e-6 ? 1 : -1;
}

static double appeal_of(const MwForest *forest, guint32 place, const MwArc *arc, MwLure lure)
{
    const Step in = step_into(forest, place);
    const Step out = step_into(forest, place + 1);
    const Step door = step_through(forest->graph->grid, arc->side);
    const MwPoint fork =
        mw_point_distance(door.near, in.far) < mw_point_distance(door.near, out.near) ? in.far
                                                                                      : out.near;
    const MwPoint wrong = head_for(fork, door);
    return lure.forward * lure_toward(step_into(forest, forest->solution->len).far, wrong,
                                      head_for(fork, out)) +
           lure.backward * lure_toward(step_into(forest, 0).near, wrong,
                                       head_for(fork, (Step){in.far, in.near}));
}

static Pocket *pocket_behind(const Placer *placer, const Door *door)
{
    return &g_array_index(placer->pockets, Pocket, door->pocket);
}

static void find_pocket(Placer *placer, MwNode node, MwNode *queue)
{
    const MwGraph *graph = placer->forest->graph;
    Pocket pocket = {0};
    placer->pocket_of[queue[0] = node] = placer->pockets->len;
    const guint32 count = mw_graph_spread_labels(graph, placer->pocket_of, queue, 1, TRUE);
    for (guint32 i = 0; i < count; i++)
        pocket.cells += graph->nodes[queue[i]].cells;
    placer->usual_share += (double)pocket.cells / placer->wanted;
    g_array_append_val(placer->pockets, pocket);
}

static void list_doors(Placer *placer, MwLure lure, MwRandom *random, MwNode *queue)
{
    const MwForest *forest = placer->forest;
    const MwCellList *solution = forest->solution;
    memset(placer->pocket_of, 0xFF, forest->graph->count * sizeof(MwNode));
    for (guint32 place = 0; place < solution->len; place++)
        placer->pocket_of[solution->at[place]] = 0;
    for (guint32 place = 0; place < solution->len; place++) {
        const double along = fmod((place + 0.5) * placer->wanted / solution->len, 1);
        MW_FOR_EACH_ARC (arc, forest->graph, solution->at[place]) {
            if (forest->places[arc->to])
                continue;
            if (placer->pocket_of[arc->to] == MW_NO_NODE)
                find_pocket(placer, arc->to, queue);
            Door door = {{arc->to, arc, appeal_of(forest, place, arc, lure), place},
                         placer->pocket_of[arc->to]};
            door.merit = APPEAL_MERIT * door.root.appeal + CARVED_MERIT * arc->is_open -
                         MIDDLE_OF_STRETCH_MERIT * fabs(2 * along - 1) +
                         mw_random_below(random, 1024) / 1024.0;
            door.next_of_pocket = pocket_behind(placer, &door)->first_door;
            pocket_behind(placer, &door)->first_door = placer->doors->len + 1;
            g_array_append_val(placer->doors, door);
        }
    }
}

static double present_merit(const Placer *placer, const Door *door)
{
    const guint8 *near = placer->place_has_fork + door->root.place;
    return door->merit - CROWDING_PENALTY * (near[0] + 2 * near[1] + near[2]) +
           (placer->stretch_has_fork[stretch_of(placer, door->root.place)] ? 0
                                                                           : EMPTY_STRETCH_MERIT);
}

static void take_door(Placer *placer, const Door *door)
{
    Pocket *pocket = pocket_behind(placer, door);
    g_array_append_val(placer->roots, door->root);
    placer->pocket_of[door->root.node] = MW_NO_NODE;
    pocket->forks++;
    if (pocket->cells <= MW_GLANCE)
        return;
    placer->placed++;
    placer->stretch_has_fork[stretch_of(placer, door->root.place)] = TRUE;
    placer->place_has_fork[door->root.place + 1] = TRUE;
}

static void open_pocket(Placer *placer, const Pocket *pocket)
{
    const Door *best = &g_array_index(placer->doors, Door, pocket->first_door - 1);
    for (guint32 next = best->next_of_pocket; next;) {
        const Door *door = &g_array_index(placer->doors, Door, next - 1);
        if (present_merit(placer, door) > present_merit(placer, best))
            best = door;
        next = door->next_of_pocket;
    }
    take_door(placer, best);
}

/* `door` is the first of the stretch. */
static void fill_stretch(Placer *placer, const Door *door)
{
    const Door *end = &g_array_index(placer->doors, Door, placer->doors->len);
    const Door *best = NULL;
    double most = -CROWDING_PENALTY / 2;
    for (const guint32 stretch = stretch_of(placer, door->root.place);
         door < end && stretch_of(placer, door->root.place) == stretch; door++) {
        const Pocket *pocket = pocket_behind(placer, door);
        const double share = (double)pocket->cells / (pocket->forks + 1);
        const double merit =
            present_merit(placer, door) + SPARE_FLOOR_MERIT * MIN(share / placer->usual_share, 2);
        if (merit > most && share > MW_GLANCE + 1 &&
            placer->pocket_of[door->root.node] != MW_NO_NODE) {
            most = merit;
            best = door;
        }
    }
    if (best)
        take_door(placer, best);
}

static gboolean fill_empty_stretches(Placer *placer, MwRandom *random, GError **error)
{
    const Door *doors = (void *)placer->doors->data;
    g_autoptr(MwCellList) starts = mw_cell_list_new();
    for (guint32 i = 0; i < placer->doors->len; i++) {
        const guint32 stretch = stretch_of(placer, doors[i].root.place);
        if (!placer->stretch_has_fork[stretch] &&
            (i == 0 || stretch != stretch_of(placer, doors[i - 1].root.place)) &&
            !mw_cell_list_append(starts, i, error))
            return FALSE;
    }
    mw_random_shuffle(random, starts->at, starts->len, NULL, NULL);
    for (guint32 i = 0; i < starts->len && placer->placed < placer->wanted; i++)
        fill_stretch(placer, &doors[starts->at[i]]);
    return TRUE;
}

gboolean mw_place_forks(const MwForest *forest, guint32 wanted, MwLure lure, MwRandom *random,
                        GArray *roots, GError **error)
{
    g_return_val_if_fail(forest->solution->len > 0, FALSE);
    const guint32 length = forest->solution->len;
    g_autoptr(GArray) doors = g_array_new(FALSE, FALSE, sizeof(Door));
    g_autoptr(GArray) pockets = g_array_new(FALSE, FALSE, sizeof(Pocket));
    g_autofree MwNode *nodes = mw_new(MwNode, 2 * (gsize)forest->graph->count, error);
    g_autofree guint8 *flags = nodes ? mw_new(guint8, 2 * (gsize)length + 2, error) : NULL;
    if (!flags)
        return FALSE;
    Placer placer = {.forest = forest,
                     .length = length,
                     .wanted = CLAMP(wanted, 1, length),
                     .doors = doors,
                     .pockets = pockets,
                     .roots = roots,
                     .stretch_has_fork = flags,
                     .place_has_fork = flags + length,
                     .pocket_of = nodes};
    placer.place_has_fork[0] = placer.place_has_fork[length] = TRUE;
    list_doors(&placer, lure, random, nodes + forest->graph->count);
    for (guint i = 0; i < pockets->len; i++)
        open_pocket(&placer, &g_array_index(pockets, Pocket, i));
    return fill_empty_stretches(&placer, random, error);
}
