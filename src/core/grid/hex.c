/* Hexagons with a corner at the top; odd rows lie half a cell to the right.
 *
 * Rows are stored alternately `stride` and `stride - 1` apart, which gives every cell the same six
 * neighbour offsets. */
#include "grid-types.h"

#define SIDE 0.57735026918962576 /* 1 / sqrt(3) */
#define ROW_HEIGHT (1.5 * SIDE)

static gboolean lay_out(MwGrid *grid, GError **error G_GNUC_UNUSED)
{
    const guint32 stride = grid->columns + 2 * MW_LATTICE_PADDING + 1;
    mw_lattice_lay_out(grid, stride);
    for (guint row = 0; row < grid->rows; row++)
        grid->row[row].first -= (row + MW_LATTICE_PADDING) / 2;
    grid->links = (MwLinks){.sides = 6,
                            .offsets = {{1 - stride, 1, stride, stride - 1, -1U, -stride}},
                            .back = {3, 4, 5, 0, 1, 2}};
    grid->bounds = (MwRect){0, 0, grid->columns + (grid->rows > 1 ? 0.5 : 0),
                            grid->rows * ROW_HEIGHT + SIDE / 2};
    return TRUE;
}

static MwPosition locate(const MwGrid *grid, MwCell cell)
{
    const guint32 pair = 2 * grid->stride - 1;
    const guint32 within = cell % pair;
    const guint32 odd = within >= grid->stride;
    return (MwPosition){(int)(within - odd * grid->stride) - MW_LATTICE_PADDING,
                        (int)(2 * (cell / pair) + odd) - MW_LATTICE_PADDING};
}

static MwPoint center_of(MwPosition at)
{
    return (MwPoint){at.column + 0.5 + 0.5 * (at.row & 1), at.row * ROW_HEIGHT + SIDE};
}

static MwPoint center(const MwGrid *grid, MwCell cell)
{
    return center_of(locate(grid, cell));
}

static MwPoint corner(const MwGrid *grid, MwCell cell, guint index)
{
    static const MwPoint corners[] = {{0, -SIDE}, {0.5, -SIDE / 2}, {0.5, SIDE / 2},
                                      {0, SIDE},  {-0.5, SIDE / 2}, {-0.5, -SIDE / 2}};
    return mw_point_advance(center(grid, cell), corners[index], 1);
}

static MwPosition position_in_row(MwPoint point, int row)
{
    return (MwPosition){(int)floor(point.x - 0.5 * (row & 1)), row};
}

static MwPosition position_at(const MwGrid *grid G_GNUC_UNUSED, MwPoint point)
{
    const int row = (int)(point.y / ROW_HEIGHT);
    const MwPosition here = position_in_row(point, row);
    const MwPosition above = position_in_row(point, row - 1);
    return mw_point_distance(point, center_of(here)) <= mw_point_distance(point, center_of(above))
               ? here
               : above;
}

const MwGridType mw_hex_grid = {
    .choice = {"hex", N_("Hexagons"), N_("A honeycomb, with six ways out of each cell")},
    .clearance = 1,
    .door_width = SIDE,
    .cell_extent = {1, ROW_HEIGHT},
    .horizontal_sides = 1U << 1 | 1U << 4,
    .slanted_rim = TRUE,
    .lay_out = lay_out,
    .locate = locate,
    .center = center,
    .corner = corner,
    .position_at = position_at,
    .room = mw_lattice_room,
    MW_LATTICE_MEMBERS,
};
