#include "floor-graph.h"

#include "errors.h"
#include "layer/false-paths.h"
#include "repair/disjoint-sets.h"

#include <string.h>

/* These are the widths of the bit fields. Both are far above MW_MAX_CELLS. */
#define NODE_MASK 0x3FFFFFFFU
#define CELLS_MASK 0x7FFFFFFFU

enum {
    ON_FALSE_PATH = 1,
    ON_ROUTE = 2,
};

static void join_pinned_and_like_cells(MwSetLink *sets, const MwMaze *maze,
                                       const MwSymmetry *symmetry, const guint8 *marks)
{
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, cell)) {
            const MwCell other = mw_maze_beyond(maze, mw_edge(cell, side));
            if (mw_maze_is_pinned(maze, mw_edge(cell, side)) &&
                !(marks[cell] == ON_ROUTE && marks[other] == ON_ROUTE))
                mw_sets_join(sets, cell, other);
        }
        const MwCell like = symmetry && symmetry->order > 1
                                ? mw_symmetry_next_cell(symmetry, maze->grid, cell)
                                : MW_NO_CELL;
        if (mw_maze_is_floor(maze, like))
            mw_sets_join(sets, cell, like);
        /* The cells on a mirror's axis are one passage. */
        MW_FOR_EACH_SIDE (side, like == cell ? mw_maze_inner_sides(maze, cell) : 0) {
            const MwCell other = mw_grid_neighbour(maze->grid, cell, side);
            if (mw_symmetry_next_cell(symmetry, maze->grid, other) == other)
                mw_sets_join(sets, cell, other);
        }
    }
}

static gboolean number_nodes(MwFloorGraph *floor, const MwMaze *maze, const MwSymmetry *symmetry,
                             const guint8 *marks, GError **error)
{
    g_autofree MwSetLink *sets = mw_new(MwSetLink, maze->grid->slots, error);
    MwNode *nodes = floor->node_of_cell = sets ? mw_new(MwNode, maze->grid->slots, error) : NULL;
    if (!nodes)
        return FALSE;
    memset(nodes, 0xFF, maze->grid->slots * sizeof *nodes);
    join_pinned_and_like_cells(sets, maze, symmetry, marks);
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const MwCell root = mw_sets_find(sets, cell);
        if (nodes[root] == MW_NO_NODE)
            nodes[root] = floor->graph.count++;
        nodes[cell] = nodes[root];
    }
    return TRUE;
}

/* Returns the sides of the cell that become arcs. */
static guint find_free_sides(const MwFloorGraph *floor, const MwMaze *maze, MwCell cell)
{
    guint sides = 0;
    MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell)) {
        const MwCell other = mw_grid_neighbour(maze->grid, cell, side);
        if (floor->node_of_cell[other] != floor->node_of_cell[cell] &&
            !mw_maze_is_pinned(maze, mw_edge(cell, side)))
            sides |= mw_side_bit(side);
    }
    return sides;
}

/* Leaves in each node's `first_arc` the end of its arcs, and returns the number of all arcs. */
static guint32 describe_nodes(MwFloorGraph *floor, const MwMaze *maze, guint8 *free_sides)
{
    MwNodeInfo *nodes = floor->graph.nodes;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MwNodeInfo *node = &nodes[floor->node_of_cell[cell]];
        if (node->cells++ == 0)
            node->center = mw_grid_center(maze->grid, cell);
        if (mw_maze_inner_sides(maze, cell) != mw_grid_all_sides(maze->grid, cell))
            node->is_on_border = true;
        free_sides[cell] = (guint8)find_free_sides(floor, maze, cell);
        node->first_arc += mw_count_sides(free_sides[cell]);
    }
    for (MwNode node = 1; node <= floor->graph.count; node++)
        nodes[node].first_arc += nodes[node - 1].first_arc;
    return nodes[floor->graph.count].first_arc;
}

gboolean mw_floor_graph_init(MwFloorGraph *floor, const MwMaze *maze, const MwSymmetry *symmetry,
                             const MwCellList *route, GError **error)
{
    MwGraph *graph = &floor->graph;
    g_autofree guint8 *marks = mw_new(guint8, 2 * (gsize)maze->grid->slots, error);
    if (!marks)
        return FALSE;
    graph->grid = maze->grid;
    guint8 *free_sides = marks + maze->grid->slots;
    mw_false_paths_mark(maze, marks, ON_FALSE_PATH);
    if (route)
        mw_cell_list_mark(route, marks, ON_ROUTE);
    if (!number_nodes(floor, maze, symmetry, marks, error))
        return FALSE;
    graph->nodes = mw_new(MwNodeInfo, graph->count + 1, error);
    if (!graph->nodes)
        return FALSE;
    graph->arcs = mw_new(MwArc, describe_nodes(floor, maze, free_sides) + 1, error);
    if (!graph->arcs)
        return FALSE;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, free_sides[cell]) {
            const MwCell other = mw_grid_neighbour(maze->grid, cell, side);
            graph->arcs[--graph->nodes[floor->node_of_cell[cell]].first_arc] =
                (MwArc){.to = floor->node_of_cell[other] & NODE_MASK,
                        .is_open = mw_maze_is_open(maze, mw_edge(cell, side)),
                        .is_barred = (marks[cell] | marks[other]) & ON_FALSE_PATH,
                        .side = mw_edge(cell, side)};
        }
    }
    return TRUE;
}

void mw_graph_clear(MwGraph *graph)
{
    g_free(graph->nodes);
    g_free(graph->arcs);
    *graph = (MwGraph){0};
}

void mw_floor_graph_clear(MwFloorGraph *floor)
{
    mw_graph_clear(&floor->graph);
    g_clear_pointer(&floor->node_of_cell, g_free);
}

/* Lists the group at the far end of every arc that leaves a group, one group after another. With no
 * list, it only counts them in `first_arc`. */
static void list_crossing_arcs(MwGraph *contracted, const MwGraph *graph, const MwNode *groups)
{
    for (MwNode node = 0; node < graph->count; node++) {
        if (groups[node] == MW_NO_NODE)
            continue;
        MwNodeInfo *group = &contracted->nodes[groups[node]];
        if (!contracted->arcs)
            group->cells = (guint32)(group->cells + graph->nodes[node].cells) & CELLS_MASK;
        MW_FOR_EACH_ARC (arc, graph, node) {
            if (arc->is_barred || groups[arc->to] == groups[node])
                continue;
            if (contracted->arcs)
                contracted->arcs[--group->first_arc].to = groups[arc->to] & NODE_MASK;
            else
                group->first_arc++;
        }
    }
}

static gboolean drop_repeated_arcs(MwGraph *graph, GError **error)
{
    g_autofree MwNode *listed_by = mw_new(MwNode, graph->count, error);
    guint32 kept = 0;
    for (MwNode node = 0; listed_by && node < graph->count; node++) {
        const guint32 first = kept;
        MW_FOR_EACH_ARC (arc, graph, node) {
            if (listed_by[arc->to] != node + 1)
                graph->arcs[kept++] = *arc;
            listed_by[arc->to] = node + 1;
        }
        graph->nodes[node].first_arc = first;
    }
    graph->nodes[graph->count].first_arc = kept;
    return listed_by != NULL;
}

gboolean mw_graph_contract(MwGraph *contracted, const MwGraph *graph, const MwNode *groups,
                           guint32 group_count, GError **error)
{
    *contracted = (MwGraph){group_count, mw_new(MwNodeInfo, group_count + 1, error)};
    if (!contracted->nodes)
        return FALSE;
    list_crossing_arcs(contracted, graph, groups);
    for (MwNode group = 1; group <= group_count; group++)
        contracted->nodes[group].first_arc += contracted->nodes[group - 1].first_arc;
    contracted->arcs = mw_new(MwArc, contracted->nodes[group_count].first_arc + 1, error);
    if (!contracted->arcs)
        return FALSE;
    list_crossing_arcs(contracted, graph, groups);
    return drop_repeated_arcs(contracted, error);
}

guint32 mw_graph_spread_labels(const MwGraph *graph, MwNode *labels, MwNode *queue, guint32 count,
                               gboolean passes_barred)
{
    for (guint32 i = 0; i < count; i++) {
        MW_FOR_EACH_ARC (arc, graph, queue[i]) {
            if (labels[arc->to] != MW_NO_NODE || (arc->is_barred && !passes_barred))
                continue;
            labels[arc->to] = labels[queue[i]];
            queue[count++] = arc->to;
        }
    }
    return count;
}
