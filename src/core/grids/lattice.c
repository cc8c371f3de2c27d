#include "grids.h"

void mw_lattice_lay_out(MwGrid *grid, guint32 stride)
{
    grid->stride = stride;
    grid->slots = (grid->rows + 2 * MW_LATTICE_PADDING) * stride;
    for (guint row = 0; row < grid->rows; row++)
        grid->row[row] =
            (MwRow){(row + MW_LATTICE_PADDING) * stride + MW_LATTICE_PADDING, grid->columns};
}

MwPosition mw_lattice_locate(const MwGrid *grid, MwCell cell)
{
    return (MwPosition){(int)(cell % grid->stride) - MW_LATTICE_PADDING,
                        (int)(cell / grid->stride) - MW_LATTICE_PADDING};
}

static guint clamp_index(double index, guint count)
{
    return (guint)CLAMP(index, 0, count);
}

void mw_lattice_spans(const MwGrid *grid, MwRect area, MwSpanFunc func, gpointer data)
{
    const MwPoint extent = grid->type->cell_extent;
    /* Hexagons and triangles reach into the next column or row. */
    const double reach = mw_grid_is_rectilinear(grid) ? 0 : 1;
    const guint first_column = clamp_index(floor(area.left / extent.x) - reach, grid->columns);
    const guint end_column = clamp_index(floor(area.right / extent.x) + 1, grid->columns);
    const guint end_row = clamp_index(floor(area.bottom / extent.y) + 1, grid->rows);
    if (first_column >= end_column)
        return;
    for (guint row = clamp_index(floor(area.top / extent.y) - reach, grid->rows); row < end_row;
         row++)
        func(grid->row[row].first + first_column, grid->row[row].first + end_column, data);
}
