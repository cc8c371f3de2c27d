/* One random walk, which opens the wall whenever it enters a cell for the first time. */
#include "carver.h"

MW_HOT gboolean carve(MwCarver *carver)
{
    const guint32 total = mw_maze_count_floor(carver->maze);
    MwCell cell = mw_carver_random_cell(carver);
    for (guint32 visited = 1; visited < total;) {
        if (!mw_carver_report(carver, visited))
            return FALSE;
        for (guint step = 0; step < MW_PROGRESS_STRIDE && visited < total; step++) {
            const guint side = mw_carver_pick_any(carver);
            const MwCell next = mw_links_neighbour(&carver->links, cell, side);
            /* One test for both rare cases: 0 and MW_SOLID have no open side. */
            if (G_UNLIKELY(!(carver->cells[next] & MW_OPEN_SIDES))) {
                if (carver->cells[next] == MW_SOLID)
                    continue;
                mw_carver_open(carver, cell, side);
                visited++;
            }
            cell = next;
        }
    }
    return TRUE;
}

gboolean mw_carve_aldous_broder(MwCarver carver)
{
    gboolean done = FALSE;
    MW_WITH_FOLDED_LINKS(carver.links, done = carve(&carver));
    return done;
}
