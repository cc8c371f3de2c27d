/* The floor is divided into zones, and the zones are dealt out: the true part gets a chain from the
 * entry to the exit, and every other zone goes to the nearest part. Then zones change hands at
 * random, as long as each part stays in one piece. A change is kept if it brings the parts nearer
 * to their sizes or leads the way through the true part past more zones, and at first also if it
 * sets them back a little. */
#include "partition.h"

#include "analysis/branches.h"
#include "constraints/locks.h"
#include "layer/false-ends.h"
#include "zones.h"

#include <string.h>

#define MOST_PARTS (2 * MW_MAX_ENDS + 1)
#define ZONES_A_PART 22U
#define MOVES_A_ZONE 60U
#define TRIES 4U
/* The parts are from this much below an equal share to this much above it. */
#define SHARE_SPREAD 0.16
/* A deal costs the squares of the parts' errors in size, each as a share of an equal part, and this
 * much times the share of the zones that the true part's trunk should come near, and does not. */
#define REACH_WEIGHT 1.0
#define FIRST_SLACK 0.04

typedef struct {
    const MwGraph *zones;
    guint parts;
    guint32 fixed;              /* the first zones hold the endpoints, and stay in their parts */
    MwNode roots[MOST_PARTS];   /* a fixed zone of each part, of which the true one is first */
    double excess[MOST_PARTS];  /* over each part's size, as a share of an equal part */
    guint32 counts[MOST_PARTS]; /* of zones */
    double cells_a_part;
    MwNode exit;
    double wanted_reach;
    MwNode *part_of, *marks, *queue; /* for each zone */
} Deal;

static double share_by_rank(guint rank, guint parts)
{
    return 1 + SHARE_SPREAD * (2.0 * rank / (parts - 1) - 1);
}

double mw_draw_true_share(guint parts, MwRandom *random)
{
    return share_by_rank(mw_random_below(random, parts), parts) / parts;
}

/* Searches from a zone through those of one part, which may be MW_NO_NODE. It leaves in `marks` the
 * zone from which each was reached, and returns their number. */
static guint32 explore(const Deal *deal, MwNode root, MwNode part)
{
    guint32 count = 1;
    memset(deal->marks, 0xFF, deal->zones->count * sizeof(MwNode));
    deal->marks[root] = deal->queue[0] = root;
    for (guint32 i = 0; i < count; i++) {
        MW_FOR_EACH_ARC (arc, deal->zones, deal->queue[i]) {
            if (deal->part_of[arc->to] == part && deal->marks[arc->to] == MW_NO_NODE) {
                deal->marks[arc->to] = deal->queue[i];
                deal->queue[count++] = arc->to;
            }
        }
    }
    return count;
}

static void count_zone(Deal *deal, MwNode zone, int sign)
{
    deal->excess[deal->part_of[zone]] +=
        sign * (double)deal->zones->nodes[zone].cells / deal->cells_a_part;
    deal->counts[deal->part_of[zone]] += (guint32)sign;
}

static void move_zone(Deal *deal, MwNode zone, MwNode part)
{
    count_zone(deal, zone, -1);
    deal->part_of[zone] = part;
    count_zone(deal, zone, 1);
}

/* Returns FALSE if the zones of the false ends part the entry from the exit. */
static gboolean deal_zones(Deal *deal)
{
    guint32 count = 0;
    memset(deal->part_of, 0xFF, deal->zones->count * sizeof(MwNode));
    for (guint part = 0; part < deal->parts; part++)
        deal->part_of[deal->roots[part]] = part;
    explore(deal, deal->roots[0], MW_NO_NODE);
    if (deal->marks[deal->exit] == MW_NO_NODE)
        return FALSE;
    for (MwNode zone = deal->exit; zone != deal->roots[0]; zone = deal->marks[zone])
        deal->part_of[zone] = 0;
    for (MwNode zone = 0; zone < deal->zones->count; zone++) {
        if (deal->part_of[zone] != MW_NO_NODE)
            deal->queue[count++] = zone;
    }
    mw_graph_spread_labels(deal->zones, deal->part_of, deal->queue, count, TRUE);
    for (MwNode zone = 0; zone < deal->zones->count; zone++)
        count_zone(deal, zone, 1);
    return TRUE;
}

/* Returns the share of the zones on or beside the shortest way through the true part. */
static double measure_reach(const Deal *deal)
{
    guint32 length = 0;
    guint32 near = 0;
    explore(deal, deal->roots[0], 0);
    for (MwNode zone = deal->exit; zone != deal->roots[0]; zone = deal->marks[zone])
        deal->queue[length++] = zone;
    deal->queue[length++] = deal->roots[0];
    memset(deal->marks, 0, deal->zones->count * sizeof(MwNode));
    for (guint32 i = 0; i < length; i++) {
        MW_FOR_EACH_ARC (arc, deal->zones, deal->queue[i])
            near += deal->marks[arc->to]++ == 0;
    }
    return (double)near / deal->zones->count;
}

static double size_error(const Deal *deal)
{
    double error = 0;
    for (guint part = 0; part < deal->parts; part++)
        error += deal->excess[part] * deal->excess[part];
    return error;
}

static double reach_cost(const Deal *deal)
{
    return REACH_WEIGHT * fdim(deal->wanted_reach, measure_reach(deal));
}

static void trade_zones(Deal *deal, MwRandom *random)
{
    const MwGraph *zones = deal->zones;
    const guint32 moves = MOVES_A_ZONE * (zones->count - deal->fixed);
    double for_reach = reach_cost(deal);
    for (guint32 move = 0; move < moves; move++) {
        const MwNode zone = deal->fixed + mw_random_below(random, zones->count - deal->fixed);
        const guint32 first = zones->nodes[zone].first_arc;
        const MwArc *arc =
            &zones->arcs[first + mw_random_below(random, zones->nodes[zone + 1].first_arc - first)];
        const MwNode giver = deal->part_of[zone];
        const MwNode taker = deal->part_of[arc->to];
        if (taker == giver)
            continue;
        const double allowed =
            size_error(deal) + for_reach + FIRST_SLACK * fdim(1, 1.2 * move / moves);
        move_zone(deal, zone, taker);
        const gboolean is_whole = explore(deal, deal->roots[giver], giver) == deal->counts[giver];
        const double new_for_reach =
            is_whole && (giver == 0 || taker == 0) ? reach_cost(deal) : for_reach;
        if (is_whole && size_error(deal) + new_for_reach <= allowed + 1e-9)
            for_reach = new_for_reach;
        else
            move_zone(deal, zone, giver);
    }
}

typedef struct {
    MwFloorGraph floor;
    MwNode
        ends[MOST_PARTS + 1]; /* the false ends, the entry, and the exit unless it is that node */
    guint end_count, parts;
    double shares[MOST_PARTS];
    MwNode *part_of_node; /* in the best deal so far */
    double wanted_reach, least_error, smallest_part;
} Partition;

static void partition_clear(Partition *partition)
{
    mw_floor_graph_clear(&partition->floor);
    g_free(partition->part_of_node);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Partition, partition_clear)

/* Returns FALSE if pinned passages join a false end to another endpoint. */
static gboolean list_ends(Partition *partition, const MwMaze *maze)
{
    const MwNode *node_of = partition->floor.node_of_cell;
    MwNode *ends = partition->ends;
    guint count = 0;
    MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS)
        ends[count++] = node_of[mw_edge_cell(item->place)];
    ends[count++] = node_of[mw_maze_end_cell(maze, MW_ENTRY)];
    partition->parts = count;
    ends[count] = node_of[mw_maze_end_cell(maze, MW_EXIT)];
    partition->end_count = count + (ends[count] != ends[count - 1]);
    for (guint i = 0; i < partition->end_count; i++) {
        for (guint k = 0; k <= i; k++) {
            if (ends[i] == MW_NO_NODE || (k < i && ends[k] == ends[i]))
                return FALSE;
        }
    }
    return TRUE;
}

static void keep_if_better(Partition *partition, const Deal *deal, const MwZones *zones)
{
    const double error = size_error(deal);
    double smallest = HUGE_VAL;
    for (guint part = 0; part < deal->parts; part++)
        smallest = MIN(smallest, deal->excess[part] + partition->shares[part]);
    if (error >= partition->least_error)
        return;
    partition->least_error = error;
    partition->smallest_part = smallest;
    for (MwNode node = 0; node < partition->floor.graph.count; node++)
        partition->part_of_node[node] =
            zones->of_node[node] == MW_NO_NODE ? MW_NO_NODE : deal->part_of[zones->of_node[node]];
}

/* Each try has finer zones, which find ways where coarser ones are shut in. */
static gboolean try_deal(Partition *partition, guint try, double cells, MwRandom *random,
                         GError **error)
{
    g_auto(MwZones) zones = {0};
    if (!mw_zones_init(&zones, &partition->floor.graph, partition->ends, partition->end_count,
                       ZONES_A_PART * partition->parts * (2 + try) / 2, random, error))
        return FALSE;
    const gsize count = zones.graph.count;
    g_autofree MwNode *arrays = g_new(MwNode, 3 * count);
    Deal deal = {.zones = &zones.graph,
                 .parts = partition->parts,
                 .fixed = partition->end_count,
                 .exit = partition->end_count - 1,
                 .wanted_reach = partition->wanted_reach,
                 .cells_a_part = cells / partition->parts,
                 .part_of = arrays,
                 .marks = arrays + count,
                 .queue = arrays + 2 * count};
    for (guint part = 0; part < deal.parts; part++) {
        deal.roots[part] = (part ? part : deal.parts) - 1;
        deal.excess[part] = -partition->shares[part];
    }
    if (!deal_zones(&deal))
        return TRUE;
    trade_zones(&deal, random);
    keep_if_better(partition, &deal, &zones);
    return TRUE;
}

static gboolean pin_borders(const Partition *partition, MwMaze *maze, GError **error)
{
    const MwGraph *graph = &partition->floor.graph;
    MwNode *parts = partition->part_of_node;
    g_autofree MwNode *queue = mw_new(MwNode, graph->count, error);
    guint32 count = 0;
    if (!queue)
        return FALSE;
    /* The nodes behind a false path are in no zone, and go to the nearest part. */
    for (MwNode node = 0; node < graph->count; node++) {
        if (parts[node] != MW_NO_NODE)
            queue[count++] = node;
    }
    mw_graph_spread_labels(graph, parts, queue, count, TRUE);
    for (MwNode node = 0; node < graph->count; node++) {
        MW_FOR_EACH_ARC (arc, graph, node) {
            if (parts[arc->to] != parts[node])
                mw_locks_pin(maze, arc->side, FALSE);
        }
    }
    return TRUE;
}

gboolean mw_partition_floor(MwMaze *maze, double least_share, double reach, MwRandom *random,
                            gboolean *divided, GError **error)
{
    g_auto(Partition) partition = {.wanted_reach = reach, .least_error = HUGE_VAL};
    const double cells = mw_maze_count_floor(maze);
    *divided = FALSE;
    if (!mw_floor_graph_init(&partition.floor, maze, NULL, NULL, error))
        return FALSE;
    partition.part_of_node = mw_new(MwNode, partition.floor.graph.count, error);
    if (!partition.part_of_node || !list_ends(&partition, maze))
        return partition.part_of_node != NULL;
    guint32 ranks[MOST_PARTS];
    for (guint part = 0; part < partition.parts; part++)
        ranks[part] = part;
    mw_random_shuffle(random, ranks, partition.parts, NULL, NULL);
    for (guint part = 0; part < partition.parts; part++)
        partition.shares[part] = share_by_rank(ranks[part], partition.parts);
    const double good_enough = partition.parts * SHARE_SPREAD * SHARE_SPREAD / 4;
    for (guint try = 0; try < TRIES && partition.least_error > good_enough; try++) {
        if (!try_deal(&partition, try, cells, random, error))
            return FALSE;
    }
    *divided = partition.smallest_part >= least_share &&
               partition.smallest_part * cells / partition.parts > 1.5;
    return !*divided || pin_borders(&partition, maze, error);
}
