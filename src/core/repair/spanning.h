/* The inner loop of Kruskal's algorithm, and the lists of sides that it works on. */
#pragma once

#include "disjoint-sets.h"
#include "maze/maze.h"
#include "progress.h"
#include "random.h"

typedef struct {
    MwEdge *edges;
    guint32 count;
} MwEdges;

void mw_edges_clear(MwEdges *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwEdges, mw_edges_clear)

/* Lists, once each, the open or the closed sides between floor cells that are not pinned. */
gboolean mw_edges_collect(MwEdges *list, const MwMaze *maze, gboolean open, GError **error);

/* Takes the sides in order. One that joins two sets is opened, and any other is closed. */
gboolean mw_edges_span(const MwEdges *list, MwMaze *maze, MwSetLink *sets,
                       const MwProgress *progress, GError **error);

/* Merges the sets across each passage whose bit is set in `wanted`, which has a byte for each cell.
 * Returns a cell where a passage closed a loop, or MW_NO_CELL. */
MwCell mw_join_passages(const MwMaze *maze, MwSetLink *sets, const guint8 *wanted);
