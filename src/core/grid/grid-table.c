/* The table of all grids, the limits on their size, and the layout of a lattice. */
#include "grid-table.h"

#include "grid-types.h"

static const MwGridType *const types[MW_GRID_KINDS] = {
    [MW_GRID_SQUARE] = &mw_square_grid,   [MW_GRID_TILE] = &mw_tile_grid,
    [MW_GRID_HEX] = &mw_hex_grid,         [MW_GRID_TRIANGLE] = &mw_triangle_grid,
    [MW_GRID_CIRCLE] = &mw_circle_grid,   [MW_GRID_WEAVE] = &mw_weave_grid,
    [MW_GRID_ORGANIC] = &mw_organic_grid, [MW_GRID_CONTOUR] = &mw_contour_grid,
};

const MwChoice *mw_grid_choice(guint index)
{
    return index < MW_GRID_KINDS ? &types[index]->choice : NULL;
}

const MwGridType *mw_grid_type(MwGridKind kind)
{
    return types[kind];
}

gboolean mw_grid_check_size(MwGridKind kind, MwSize size, GError **error)
{
    if (size.columns == 0)
        return mw_fail(error, MW_ERROR_USAGE, _("A maze needs at least one cell"));
    if (MAX(size.columns, size.rows) > MW_MAX_SIDE_LENGTH)
        return mw_fail(error, MW_ERROR_LIMIT, _("%u cells a side is past the limit of 20,000"),
                       MAX(size.columns, size.rows));
    const guint area = size.columns * mw_size_rows(size);
    if (!types[kind]->is_free_form || area <= MW_MAX_FREE_FORM_CELLS)
        return TRUE;
    return mw_fail(error, MW_ERROR_LIMIT,
                   _("%u cells is past the limit of 2 million for this grid"), area);
}

static gboolean lay_out(MwGrid *grid, MwSize size, GError **error)
{
    if (grid->type->settle_size)
        size = grid->type->settle_size(size);
    grid->columns = size.columns;
    grid->rows = mw_size_rows(size);
    grid->row = g_new0(MwRow, grid->rows + 1);
    if (!grid->type->lay_out(grid, error))
        return FALSE;
    grid->size = grid->type->written_size(grid->columns, grid->rows);
    for (guint row = 0; row < grid->rows; row++)
        grid->cell_count += grid->row[row].length;
    if (grid->cell_count > MW_MAX_CELLS)
        return mw_fail(error, MW_ERROR_LIMIT, _("%u cells is past the limit of 100 million"),
                       grid->cell_count);
    return TRUE;
}

MwGrid *mw_lattice_new(MwGridKind kind, MwSize size, GError **error)
{
    g_return_val_if_fail(!types[kind]->is_free_form, NULL);
    if (!mw_grid_check_size(kind, size, error))
        return NULL;
    g_autoptr(MwGrid) grid = g_atomic_rc_box_new0(MwGrid);
    grid->kind = kind;
    grid->type = types[kind];
    return lay_out(grid, size, error) ? g_steal_pointer(&grid) : NULL;
}
