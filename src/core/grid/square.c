/* Square cells. Tile mazes and weaves differ from square ones in their state, not their grid. */
#include "grid-types.h"

static gboolean lay_out(MwGrid *grid, GError **error G_GNUC_UNUSED)
{
    const guint32 stride = grid->columns + 2 * MW_LATTICE_PADDING;
    mw_lattice_lay_out(grid, stride);
    grid->links = (MwLinks){.sides = 4,
                            .offsets = {{-stride, 1, stride, -1U}},
                            .back = {MW_SOUTH, MW_WEST, MW_NORTH, MW_EAST}};
    grid->bounds = (MwRect){0, 0, grid->columns, grid->rows};
    return TRUE;
}

static MwPoint center(const MwGrid *grid, MwCell cell)
{
    const MwPosition at = mw_lattice_locate(grid, cell);
    return (MwPoint){at.column + 0.5, at.row + 0.5};
}

static MwPoint corner(const MwGrid *grid, MwCell cell, guint index)
{
    static const MwPosition corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const MwPosition at = mw_lattice_locate(grid, cell);
    return (MwPoint){at.column + corners[index].column, at.row + corners[index].row};
}

static MwPosition position_at(const MwGrid *grid G_GNUC_UNUSED, MwPoint point)
{
    return (MwPosition){(int)point.x, (int)point.y};
}

/* The room's middle is shifted by a quarter cell, so that it is exactly as wide as asked for both
 * odd and even sizes. */
static MwRoomShape room(const MwGrid *grid G_GNUC_UNUSED, MwPoint near, guint across)
{
    return (MwRoomShape){mw_point_advance(near, (MwPoint){1, 1}, 0.25), across / 2.0 + 0.05, TRUE};
}

#define SQUARE_CELLS                                                                             \
    .clearance = 1, .door_width = 1, .square_cells = TRUE, .cell_extent = {1, 1},                \
    .horizontal_sides = 1U << MW_EAST | 1U << MW_WEST, .lay_out = lay_out,                       \
    .locate = mw_lattice_locate, .center = center, .corner = corner, .position_at = position_at, \
    .room = room, MW_LATTICE_MEMBERS

const MwGridType mw_square_grid = {
    .choice = {"square", N_("Square"), N_("The classic: square cells with thin walls")},
    SQUARE_CELLS,
};

const MwGridType mw_tile_grid = {
    .choice = {"tile", N_("Tiles"), N_("Each tile is wall or floor, as in games")},
    .is_stepped = TRUE,
    SQUARE_CELLS,
};

const MwGridType mw_weave_grid = {
    .choice = {"weave", N_("Weave"), N_("Passages cross over and under each other")},
    .is_stepped = TRUE,
    SQUARE_CELLS,
};
