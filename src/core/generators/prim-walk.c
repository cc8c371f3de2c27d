/* Walks until stuck, then goes on from a random visited cell. */
#include "carver.h"

MW_HOT gboolean carve(MwCarver *carver, MwCell *visited)
{
    visited[0] = mw_carver_random_cell(carver);
    for (guint32 length = 1; length > 0;) {
        const guint32 index = mw_random_below(&carver->random, length);
        if (mw_carver_unvisited(carver, visited[index])) {
            length = mw_carver_walk(carver, visited[index], visited, length);
            continue;
        }
        visited[index] = visited[--length];
        if (!mw_carver_step(carver))
            return FALSE;
    }
    return TRUE;
}

MW_DEFINE_GENERATOR(mw_carve_prim_walk, MwCell, carve)
