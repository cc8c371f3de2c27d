/* The floor of a maze as a plain graph, on which the planner works.
 *
 * Cells that pinned passages join are one node, and so are cells that a symmetry makes alike.
 * Pinned walls are left out. So any forest in the graph is a maze that keeps all its pins, whatever
 * the grid. */
#pragma once

#include "constraints/symmetry.h"
#include "maze/maze.h"

#include <stdbool.h>

typedef guint32 MwNode;

#define MW_NO_NODE G_MAXUINT32

/* A side that the planner may open, as seen from one of its two nodes. */
typedef struct {
    MwNode to : 30;
    bool is_open : 1;   /* in the maze that the graph was made from */
    bool is_barred : 1; /* it touches a false path, so the solution must not take it */
    MwEdge side;
} MwArc;

typedef struct {
    MwPoint center;
    guint32 first_arc;
    guint32 cells : 31;
    bool is_on_border : 1;
} MwNodeInfo;

typedef struct {
    guint32 count;
    MwNodeInfo *nodes; /* with one more at the end, which only ends the arcs of the last */
    MwArc *arcs;
    const MwGrid *grid; /* of the arcs' sides; NULL in a contracted graph, whose arcs have none */
} MwGraph;

typedef struct {
    MwGraph graph;
    MwNode *node_of_cell;
} MwFloorGraph;

/* The symmetry may be NULL. So may the route, whose cells stay nodes of their own although their
 * passages are pinned. */
gboolean mw_floor_graph_init(MwFloorGraph *floor, const MwMaze *maze, const MwSymmetry *symmetry,
                             const MwCellList *route, GError **error);
void mw_floor_graph_clear(MwFloorGraph *floor);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwFloorGraph, mw_floor_graph_clear)

/* Makes a graph with one node for each group of another's nodes, and one arc each way between
 * groups that an arc joins which is not barred. A node whose group is MW_NO_NODE is left out. */
gboolean mw_graph_contract(MwGraph *contracted, const MwGraph *graph, const MwNode *groups,
                           guint32 group_count, GError **error);
void mw_graph_clear(MwGraph *graph);

/* Gives every node that the first `count` nodes of the queue can reach the label of the nearest of
 * them. Nodes without a label must have MW_NO_NODE. The queue needs room for all nodes, and then
 * lists the labelled ones, nearest first. Returns their number. */
guint32 mw_graph_spread_labels(const MwGraph *graph, MwNode *labels, MwNode *queue, guint32 count,
                               gboolean passes_barred);

#define MW_FOR_EACH_ARC(arc, graph, node)                                               \
    for (const MwArc *(arc) = (graph)->arcs + (graph)->nodes[node].first_arc,           \
                     *end_##arc = (graph)->arcs + (graph)->nodes[(node) + 1].first_arc; \
         (arc) < end_##arc; (arc)++)
