/* Kruskal's algorithm: takes the walls in random order, and opens each one between two separate
 * regions. */
#include "carver.h"

#include "repair/spanning.h"

/* Moves the favoured walls, and a share of the others, to the front. Returns their number. */
static guint32 bring_favoured_forward(MwCarver *carver, MwEdges *walls)
{
    guint32 front = 0;
    for (guint32 i = 0; i < walls->count; i++) {
        const MwEdge edge = walls->edges[i];
        if (carver->favoured >> mw_edge_side(edge) & 1 ||
            mw_random_below(&carver->random, MW_BIAS_WEIGHT) == 0) {
            walls->edges[i] = walls->edges[front];
            walls->edges[front++] = edge;
        }
    }
    return front;
}

gboolean mw_carve_kruskal(MwCarver carver)
{
    g_auto(MwEdges) walls = {0};
    g_autofree MwSetLink *sets = mw_new(MwSetLink, carver.maze->grid->slots, carver.error);
    if (!sets || !mw_edges_collect(&walls, carver.maze, FALSE, carver.error))
        return FALSE;
    const guint32 front = carver.favoured ? bring_favoured_forward(&carver, &walls) : 0;
    return mw_random_shuffle(&carver.random, walls.edges, front, carver.progress, carver.error) &&
           mw_random_shuffle(&carver.random, walls.edges + front, walls.count - front,
                             carver.progress, carver.error) &&
           mw_edges_span(&walls, carver.maze, sets, carver.progress, carver.error);
}
