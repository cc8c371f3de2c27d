/* Makes a grid of any kind. This is apart from grid-table.c because the cutter, which makes the
 * free-form grids, itself makes lattices from that table. */
#include "cutting/cutter.h"
#include "grid-table.h"

MwGrid *mw_grid_new(MwGridKind kind, MwSize size, GError **error)
{
    if (mw_grid_type(kind)->is_free_form)
        return mw_cut_grid((MwCutOrder){.kind = kind, .size = size}, NULL, error);
    return mw_lattice_new(kind, size, error);
}
