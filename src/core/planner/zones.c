/* This is Lloyd's method, with distances measured through the graph, so that a zone never spans a
 * gap in the outline: each node joins its nearest hub, each hub moves to the middle of its zone,
 * and that is repeated. */
#include "zones.h"

#include <string.h>

#define LLOYD_STEPS 2U

typedef struct {
    MwZones *zones;
    const MwGraph *graph;
    guint32 count, fixed_count;
    MwNode *queue;
    guint32 reached;
} Zoning;

typedef struct {
    MwPoint sum;
    guint32 nodes;
    double hub_distance;
} Centroid;

static void join_nearest_hubs(Zoning *zoning)
{
    MwZones *zones = zoning->zones;
    memset(zones->of_node, 0xFF, zoning->graph->count * sizeof(MwNode));
    for (MwNode zone = 0; zone < zoning->count; zone++) {
        zones->of_node[zones->hubs[zone]] = zone;
        zoning->queue[zone] = zones->hubs[zone];
    }
    zoning->reached =
        mw_graph_spread_labels(zoning->graph, zones->of_node, zoning->queue, zoning->count, FALSE);
}

/* The queue lists the nodes by their distance from the fixed hubs. One hub from each of its equal
 * stretches spreads them well in a long outline too. */
static void scatter_hubs(Zoning *zoning, guint32 wanted, MwRandom *random)
{
    const guint64 free_nodes = zoning->reached - zoning->fixed_count;
    const guint64 free_hubs =
        MIN(MAX(wanted, zoning->fixed_count) - zoning->fixed_count, free_nodes);
    for (guint64 i = 0; i < free_hubs; i++) {
        const guint32 from = (guint32)(i * free_nodes / free_hubs);
        const guint32 to = (guint32)((i + 1) * free_nodes / free_hubs);
        zoning->zones->hubs[zoning->count++] =
            zoning->queue[zoning->fixed_count + from + mw_random_below(random, to - from)];
    }
}

static void center_hubs(const Zoning *zoning, Centroid *centroids)
{
    const MwGraph *graph = zoning->graph;
    const MwNode *of_node = zoning->zones->of_node;
    for (MwNode zone = 0; zone < zoning->count; zone++)
        centroids[zone] = (Centroid){.hub_distance = HUGE_VAL};
    for (MwNode node = 0; node < graph->count; node++) {
        if (of_node[node] == MW_NO_NODE)
            continue;
        Centroid *centroid = &centroids[of_node[node]];
        centroid->sum = mw_point_advance(centroid->sum, graph->nodes[node].center, 1);
        centroid->nodes++;
    }
    for (MwNode node = 0; node < graph->count; node++) {
        if (of_node[node] == MW_NO_NODE || of_node[node] < zoning->fixed_count)
            continue;
        Centroid *centroid = &centroids[of_node[node]];
        const MwPoint offset =
            mw_point_advance(graph->nodes[node].center, centroid->sum, -1.0 / centroid->nodes);
        if (mw_point_dot(offset, offset) < centroid->hub_distance - 1e-6) {
            centroid->hub_distance = mw_point_dot(offset, offset);
            zoning->zones->hubs[of_node[node]] = node;
        }
    }
}

gboolean mw_zones_init(MwZones *zones, const MwGraph *graph, const MwNode *fixed,
                       guint32 fixed_count, guint32 wanted, MwRandom *random, GError **error)
{
    const guint32 most = MAX(wanted, fixed_count);
    g_autofree MwNode *queue = mw_new(MwNode, graph->count, error);
    g_autofree Centroid *centroids = queue ? mw_new(Centroid, most, error) : NULL;
    zones->of_node = centroids ? mw_new(MwNode, graph->count, error) : NULL;
    zones->hubs = zones->of_node ? mw_new(MwNode, most, error) : NULL;
    if (!zones->hubs)
        return FALSE;
    Zoning zoning = {zones, graph, .count = fixed_count, .fixed_count = fixed_count,
                     .queue = queue};
    memcpy(zones->hubs, fixed, fixed_count * sizeof *fixed);
    join_nearest_hubs(&zoning);
    scatter_hubs(&zoning, wanted, random);
    join_nearest_hubs(&zoning);
    for (guint step = 0; step < LLOYD_STEPS; step++) {
        center_hubs(&zoning, centroids);
        join_nearest_hubs(&zoning);
    }
    return mw_graph_contract(&zones->graph, graph, zones->of_node, zoning.count, error);
}

void mw_zones_clear(MwZones *zones)
{
    mw_graph_clear(&zones->graph);
    g_clear_pointer(&zones->of_node, g_free);
    g_clear_pointer(&zones->hubs, g_free);
}
