/* The organic and contour grids, which have no lattice. cutting/ makes their cells, and mesh/ holds
 * the polygons. Here the cells are only sorted into rows by their centres. */
#include "grid-types.h"

#include "mesh/mesh.h"

static const MwMeshCell *form_of(const MwGrid *grid, MwCell cell)
{
    return &g_array_index(grid->mesh->cells, MwMeshCell, cell - 1);
}

static MwPosition locate(const MwGrid *grid, MwCell cell)
{
    if (cell == MW_NO_CELL)
        return (MwPosition){-1, -1};
    const guint row = mw_free_form_row(form_of(grid, cell)->center, grid->rows);
    return (MwPosition){(int)(cell - grid->row[row].first), (int)row};
}

/* Returns the first cell of the row whose centre is not left of `x`, or the end of the row. */
static MwCell first_from(const MwGrid *grid, MwRow row, double x)
{
    while (row.length > 0) {
        const guint32 half = row.length / 2;
        const gboolean left = mw_spot_point(form_of(grid, row.first + half)->center).x < x;
        row =
            left ? (MwRow){row.first + half + 1, row.length - half - 1} : (MwRow){row.first, half};
    }
    return row.first;
}

static guint row_at(const MwGrid *grid, double y)
{
    return (guint)CLAMP(y, 0, grid->rows - 1);
}

/* This lists the cells whose centres are in the area. */
static void spans(const MwGrid *grid, MwRect area, MwSpanFunc func, gpointer data)
{
    for (guint row = row_at(grid, area.top); row <= row_at(grid, area.bottom); row++) {
        const MwCell first = first_from(grid, grid->row[row], area.left);
        const MwCell end = first_from(grid, grid->row[row], area.right);
        if (first < end)
            func(first, end, data);
    }
}

/* Returns the position of some cell near the point, which need not contain it, or -1,-1. */
static MwPosition position_at(const MwGrid *grid, MwPoint point)
{
    const guint row = row_at(grid, point.y);
    const MwCell cell = first_from(grid, grid->row[row], point.x - 1);
    const gboolean near = cell < grid->row[row].first + grid->row[row].length &&
                          mw_spot_point(form_of(grid, cell)->center).x < point.x + 3;
    return locate(grid, near ? cell : MW_NO_CELL);
}

static MwRoomShape room(const MwGrid *grid G_GNUC_UNUSED, MwPoint near, guint across)
{
    return (MwRoomShape){near, across / 2.0 + 0.1};
}

#define FREE_FORM                                                                       \
    .is_free_form = TRUE, .acute_corners = TRUE, .clearance = 1, .door_width = 0.62,    \
    .cell_extent = {1, 1}, .horizontal_sides = MW_FREE_FORM_ALONG,                      \
    .written_size = mw_lattice_written_size, .size_covering = mw_lattice_size_covering, \
    .locate = locate, .position_at = position_at, .spans = spans, .room = room,         \
    .run_length = mw_point_distance

const MwGridType mw_organic_grid = {
    .choice = {"organic", N_("Organic"), N_("Irregular cells and curved walls, like coral")},
    .curved_walls = TRUE,
    FREE_FORM,
};

const MwGridType mw_contour_grid = {
    .choice = {"contour", N_("Contour"),
               N_("Passages that follow the outline, like a fingerprint")},
    .runs_along = TRUE,
    FREE_FORM,
};
