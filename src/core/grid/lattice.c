#include "grid-types.h"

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
    const double reach = mw_grid_has_square_cells(grid) ? 0 : 1;
    const guint first_column = clamp_index(floor(area.left / extent.x) - reach, grid->columns);
    const guint end_column = clamp_index(floor(area.right / extent.x) + 1, grid->columns);
    const guint end_row = clamp_index(floor(area.bottom / extent.y) + 1, grid->rows);
    if (first_column >= end_column)
        return;
    for (guint row = clamp_index(floor(area.top / extent.y) - reach, grid->rows); row < end_row;
         row++)
        func(grid->row[row].first + first_column, grid->row[row].first + end_column, data);
}

MwSize mw_lattice_written_size(guint columns, guint rows)
{
    return (MwSize){columns, rows};
}

MwSize mw_lattice_size_covering(const MwGridType *type, MwPoint extent)
{
    return (MwSize){(guint)ceil(extent.x / type->cell_extent.x),
                    (guint)ceil(extent.y / type->cell_extent.y)};
}

/* Rows are straight, so only the first and the last cell of each can widen the area. */
MwRect mw_lattice_bounds_without(const MwGrid *grid, const guint8 *bytes, guint8 mask)
{
    MwRect bounds = MW_EMPTY_RECT;
    for (guint row = 0; row < grid->rows; row++) {
        MwCell first = grid->row[row].first;
        MwCell last = first + grid->row[row].length - 1;
        while (first < last && bytes[first] & mask)
            first++;
        while (first < last && bytes[last] & mask)
            last--;
        if (!(bytes[first] & mask))
            bounds = mw_grid_include_cell(grid, mw_grid_include_cell(grid, bounds, first), last);
    }
    return bounds;
}

MwRoomShape mw_lattice_room(const MwGrid *grid, MwPoint near, guint across)
{
    return (MwRoomShape){mw_grid_center(grid, mw_grid_cell_at(grid, near)), across / 2.0 + 0.05};
}
