/* Divides a graph into zones: connected, roundish and of about equal size. A plan that is made on
 * the zones first has the same large form at any number of cells. */
#pragma once

#include "floor-graph.h"
#include "random.h"

typedef struct {
    MwGraph graph;   /* a node for each zone */
    MwNode *of_node; /* MW_NO_NODE for a node that no fixed hub can reach */
    MwNode *hubs;    /* the node in the middle of each zone */
} MwZones;

/* Makes `wanted` zones, or as many as there can be. The first ones have the `fixed` nodes as their
 * hubs, which must all differ. */
gboolean mw_zones_init(MwZones *zones, const MwGraph *graph, const MwNode *fixed,
                       guint32 fixed_count, guint32 wanted, MwRandom *random, GError **error);
void mw_zones_clear(MwZones *zones);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwZones, mw_zones_clear)
