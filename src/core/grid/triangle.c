/* Equilateral triangles, one pitch high. Cell 0,0 points up.
 *
 * The stride is odd, so a cell points down exactly when its index is odd. Such a cell is an
 * upward one turned half round, which gives a shared side the same number in both cells. */
#include "grid-types.h"

#define HALF_SIDE 0.57735026918962576 /* 1 / sqrt(3) */

static gboolean lay_out(MwGrid *grid, GError **error)
{
    if (grid->columns < 2 && grid->rows > 2)
        return mw_fail(error, MW_ERROR_USAGE,
                       _("One column of triangles falls apart; use at least two columns"));
    const guint32 stride = (grid->columns + 2 * MW_LATTICE_PADDING) | 1;
    mw_lattice_lay_out(grid, stride);
    grid->links = (MwLinks){.sides = 3,
                            .alternates = 1,
                            .offsets = {{1, stride, -1U}, {-1U, -stride, 1}},
                            .back = {0, 1, 2}};
    grid->bounds = (MwRect){0, 0, (grid->columns + 1) * HALF_SIDE, grid->rows};
    return TRUE;
}

static MwPoint center(const MwGrid *grid, MwCell cell)
{
    const MwPosition at = mw_lattice_locate(grid, cell);
    return (MwPoint){(at.column + 1) * HALF_SIDE, at.row + (cell & 1 ? 1.0 : 2.0) / 3};
}

static MwPoint corner(const MwGrid *grid, MwCell cell, guint index)
{
    static const MwPosition corners[2][3] = {{{1, 0}, {2, 1}, {0, 1}}, {{1, 1}, {0, 0}, {2, 0}}};
    const MwPosition at = mw_lattice_locate(grid, cell);
    const MwPosition offset = corners[cell & 1][index];
    return (MwPoint){(at.column + offset.column) * HALF_SIDE, at.row + offset.row};
}

static MwPosition position_at(const MwGrid *grid G_GNUC_UNUSED, MwPoint point)
{
    /* A diagonal splits each strip of half a side between two cells. */
    const int strip = (int)(point.x / HALF_SIDE);
    const int row = (int)point.y;
    const double across = point.x / HALF_SIDE - strip;
    const double down = point.y - row;
    const gboolean right = (strip + row) & 1 ? across >= down : across >= 1 - down;
    return (MwPosition){right ? strip : strip - 1, row};
}

const MwGridType mw_triangle_grid = {
    .choice = {"triangle", N_("Triangles"), N_("Zigzag passages with sharp turns")},
    .clearance = 2.0 / 3,
    .door_width = 2.0 / 3,
    .cell_extent = {HALF_SIDE, 1},
    .horizontal_sides = 1U << 0 | 1U << 2,
    .acute_corners = TRUE,
    .lay_out = lay_out,
    .locate = mw_lattice_locate,
    .center = center,
    .corner = corner,
    .position_at = position_at,
    .room = mw_lattice_room,
    MW_LATTICE_MEMBERS,
};
