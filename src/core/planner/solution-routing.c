/* The solution goes from the hub of each zone of the tour to the hub of the next, by the cheapest
 * way within those two zones. A passage that the algorithm has carved is cheaper than a wall, so
 * the solution has the texture of the rest, and does not stand out. The costs are small whole
 * numbers, so Dijkstra's search keeps its queue in buckets, and takes linear time. */
#include "solution-routing.h"

#include "tour.h"
#include "zones.h"

#define STEP_COST 1U
#define WALL_COST 5U
/* A solution along the border is found at a glance. One that touches the border or itself also cuts
 * the rest of the floor into pockets, each of which needs a fork. */
#define BORDER_COST 6U
#define TOUCHING_COST 7U
/* A way that crosses the solution cuts a loop off it, and so is the last resort. */
#define CROSSING_COST 40U
#define NOISE_LEVELS 4U
#define BUCKETS 64U

G_STATIC_ASSERT(STEP_COST + WALL_COST + BORDER_COST + TOUCHING_COST + CROSSING_COST + NOISE_LEVELS <
                BUCKETS);

typedef struct {
    guint32 leg; /* the other members are stale unless this is the present leg */
    guint32 cost;
    MwNode from;
    gboolean is_beside_solution;
    const MwArc *arc;
} Visit;

typedef struct {
    MwForest *forest;
    const MwZones *zones;
    MwRandom *random;
    Visit *visits;
    MwCellList *buckets[BUCKETS];
    guint32 leg;
    MwNode leg_zones[2];
} Router;

static guint32 cost_of(const Router *router, const MwArc *arc)
{
    return STEP_COST + mw_random_below(router->random, NOISE_LEVELS) +
           (arc->is_open ? 0 : WALL_COST) +
           (router->forest->graph->nodes[arc->to].is_on_border ? BORDER_COST : 0) +
           (router->visits[arc->to].is_beside_solution ? TOUCHING_COST : 0) +
           (router->forest->places[arc->to] ? CROSSING_COST : 0);
}

static gboolean relax_arcs(Router *router, MwNode node, GError **error)
{
    MW_FOR_EACH_ARC (arc, router->forest->graph, node) {
        const MwNode zone = router->zones->of_node[arc->to];
        if (arc->is_barred || (zone != router->leg_zones[0] && zone != router->leg_zones[1]))
            continue;
        Visit *visit = &router->visits[arc->to];
        const guint32 cost = router->visits[node].cost + cost_of(router, arc);
        if (visit->leg == router->leg && visit->cost <= cost)
            continue;
        *visit = (Visit){router->leg, cost, node, visit->is_beside_solution, arc};
        if (!mw_cell_list_append(router->buckets[cost % BUCKETS], arc->to, error))
            return FALSE;
    }
    return TRUE;
}

/* The two zones are connected, and neighbours, so the search always ends at `from`'s opposite hub.
 */
static gboolean search_leg(Router *router, MwNode from, MwNode to, GError **error)
{
    for (guint i = 0; i < BUCKETS; i++)
        router->buckets[i]->len = 0;
    router->visits[from].leg = router->leg;
    router->visits[from].cost = 0;
    if (!relax_arcs(router, from, error))
        return FALSE;
    for (guint32 cost = 1; router->visits[to].leg != router->leg || router->visits[to].cost > cost;
         cost++) {
        MwCellList *bucket = router->buckets[cost % BUCKETS];
        while (bucket->len > 0) {
            const MwNode node = bucket->at[--bucket->len];
            if (router->visits[node].cost == cost && !relax_arcs(router, node, error))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean follow_leg(Router *router, MwNode from, MwNode to, GError **error)
{
    MwCellList *backward = router->buckets[0];
    backward->len = 0;
    for (MwNode node = to; node != from; node = router->visits[node].from) {
        if (!mw_cell_list_append(backward, node, error))
            return FALSE;
    }
    while (backward->len > 0) {
        const MwNode node = backward->at[--backward->len];
        mw_forest_extend_solution(router->forest, node, router->visits[node].arc);
        MW_FOR_EACH_ARC (arc, router->forest->graph, router->visits[node].from)
            router->visits[arc->to].is_beside_solution = TRUE;
    }
    return TRUE;
}

static gboolean follow_tour(Router *router, const MwCellList *tour, GError **error)
{
    for (router->leg = 1; router->leg < tour->len; router->leg++) {
        const MwNode from = router->zones->hubs[router->leg_zones[0] = tour->at[router->leg - 1]];
        const MwNode to = router->zones->hubs[router->leg_zones[1] = tour->at[router->leg]];
        if (!search_leg(router, from, to, error) || !follow_leg(router, from, to, error))
            return FALSE;
    }
    return TRUE;
}

gboolean mw_route_solution(MwForest *forest, MwNode start, MwNode goal, guint32 zone_count,
                           MwRandom *random, GError **error)
{
    g_auto(MwZones) zones = {0};
    mw_forest_extend_solution(forest, start, NULL);
    if (start == goal)
        return TRUE;
    if (!mw_zones_init(&zones, forest->graph, (MwNode[]){start, goal}, 2, zone_count, random,
                       error))
        return FALSE;
    g_autoptr(MwCellList) tour = mw_find_tour(&zones.graph, random, error);
    g_autofree Visit *visits = tour ? mw_new(Visit, forest->graph->count, error) : NULL;
    if (!visits)
        return FALSE;
    Router router = {forest, &zones, random, visits};
    for (guint i = 0; i < BUCKETS; i++)
        router.buckets[i] = mw_cell_list_new();
    const gboolean routed = follow_tour(&router, tour, error);
    for (guint i = 0; i < BUCKETS; i++)
        mw_cell_list_unref(router.buckets[i]);
    return routed;
}
