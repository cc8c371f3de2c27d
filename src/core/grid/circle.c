/* Concentric rings about the origin. Ring r lies between the radii r and r + 1, and ring 0 is a
 * single cell. A ring has twice as many cells as the one inside it wherever they would otherwise be
 * too long. One more ring outside is padding. */
#include "grid-types.h"

enum {
    CLOCKWISE,
    INWARD,
    ANTICLOCKWISE,
    OUTWARD, /* there are two outward sides where the next ring has twice the cells */
};

#define FIRST_RING_CELLS 6U
#define NARROWEST_CELL 0.75
/* Rings start at multiples of 2^BLOCK_BITS, so that a small table gives the ring of any cell. */
#define BLOCK_BITS 4U

static guint32 ring_length(guint ring, guint32 inner_length)
{
    if (ring < 2)
        return ring ? FIRST_RING_CELLS : 1;
    return G_PI * ring / inner_length >= NARROWEST_CELL ? 2 * inner_length : inner_length;
}

static MwSize settle_size(MwSize size)
{
    if (size.rows == 0)
        return size;
    const guint32 wanted = size.columns * size.rows;
    guint rings = 1;
    for (guint32 cells = 1, length = 1;; rings++) {
        length = ring_length(rings, length);
        if (cells + length / 2 >= wanted)
            break;
        cells += length;
    }
    return (MwSize){rings, 0};
}

static gboolean index_rings(MwGrid *grid, GError **error)
{
    guint16 *rings = mw_new(guint16, grid->slots >> BLOCK_BITS, error);
    if (!rings)
        return FALSE;
    guint ring = 0;
    for (guint32 block = 0; block < grid->slots >> BLOCK_BITS; block++) {
        if (ring < grid->rows && block << BLOCK_BITS == grid->row[ring + 1].first)
            ring++;
        rings[block] = (guint16)ring;
    }
    grid->tables = rings;
    return TRUE;
}

static gboolean lay_out(MwGrid *grid, GError **error)
{
    const guint32 block = 1U << BLOCK_BITS;
    guint32 length = 0;
    grid->slots = block;
    for (guint ring = 0; ring <= grid->rows; ring++) {
        if (ring < MAX(grid->rows, 2))
            length = ring_length(ring, length);
        grid->row[ring] = (MwRow){grid->slots, length};
        grid->slots += (length + block - 1) & -block;
    }
    grid->columns = grid->row[grid->rows - 1].length;
    grid->links = (MwLinks){.sides = MW_MAX_SIDES, .irregular = grid};
    grid->bounds = mw_rect_around((MwPoint){0, 0}, 2.0 * grid->rows, 2.0 * grid->rows);
    /* Do not build the table for a grid far past the limit, which the caller will refuse. */
    return grid->slots > 2 * MW_MAX_CELLS || index_rings(grid, error);
}

static inline guint ring_of(const MwGrid *grid, MwCell cell)
{
    return ((const guint16 *)grid->tables)[cell >> BLOCK_BITS];
}

static MwPosition locate(const MwGrid *grid, MwCell cell)
{
    const guint ring = ring_of(grid, cell);
    return (MwPosition){(int)(cell - grid->row[ring].first), (int)ring};
}

/* How many cells lie along the outer arc of each cell of a ring other than the centre. */
static inline guint fan_out(const MwGrid *grid, guint ring)
{
    return ring < grid->rows && grid->row[ring + 1].length > grid->row[ring].length ? 2 : 1;
}

static guint side_count(const MwGrid *grid, MwCell cell)
{
    const guint ring = ring_of(grid, cell);
    return ring == 0 ? FIRST_RING_CELLS : OUTWARD + fan_out(grid, ring);
}

static MwEdge across(const MwGrid *grid, MwCell cell, guint side)
{
    const guint ring = ring_of(grid, cell);
    const MwRow *row = &grid->row[ring];
    const guint32 column = cell - row->first;
    if (ring == 0)
        return mw_edge(row[1].first + side, INWARD);
    if (side == CLOCKWISE)
        return mw_edge(column + 1 < row->length ? cell + 1 : row->first, ANTICLOCKWISE);
    if (side == ANTICLOCKWISE)
        return mw_edge(column ? cell - 1 : cell + row->length - 1, CLOCKWISE);
    if (side == INWARD) {
        if (ring == 1)
            return mw_edge(row[-1].first, column);
        const guint split = fan_out(grid, ring - 1) - 1;
        return mw_edge(row[-1].first + (column >> split), OUTWARD + (column & split));
    }
    const guint fan = fan_out(grid, ring);
    if (ring == grid->rows || side - OUTWARD >= fan)
        return MW_NO_EDGE;
    return mw_edge(row[1].first + column * fan + side - OUTWARD, INWARD);
}

/* Returns the rotation of the grid, in turns, that puts an outer cell and not a wall at the top. */
static double first_turn(const MwGrid *grid)
{
    return -0.5 / grid->row[grid->rows].length;
}

typedef struct {
    double radius;
    double turns; /* clockwise from the start of column 0 */
} Polar;

static MwPoint from_polar(const MwGrid *grid, Polar at)
{
    const double angle = 2 * G_PI * (at.turns + first_turn(grid));
    return (MwPoint){at.radius * sin(angle), -at.radius * cos(angle)};
}

static double turns_at(const MwGrid *grid, MwPoint point)
{
    const double turns = atan2(point.x, -point.y) / (2 * G_PI) - first_turn(grid);
    return turns - floor(turns);
}

static MwPoint center(const MwGrid *grid, MwCell cell)
{
    const MwPosition at = locate(grid, cell);
    if (at.row == 0)
        return (MwPoint){0, 0};
    return from_polar(grid, (Polar){at.row + 0.5, (at.column + 0.5) / grid->row[at.row].length});
}

static Polar polar_corner(const MwGrid *grid, MwCell cell, guint index)
{
    static const Polar corners[] = {{1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 0.5}};
    const MwPosition at = locate(grid, cell);
    if (at.row == 0)
        return (Polar){1, (double)index / FIRST_RING_CELLS};
    return (Polar){at.row + corners[index].radius,
                   (at.column + corners[index].turns) / grid->row[at.row].length};
}

static MwPoint corner(const MwGrid *grid, MwCell cell, guint index)
{
    return from_polar(grid, polar_corner(grid, cell, index));
}

static void inset(const MwGrid *grid, MwEdge edge, double depth, MwPoint ends[2])
{
    const MwCell cell = mw_edge_cell(edge);
    const guint ring = ring_of(grid, cell);
    const guint side = ring == 0 ? OUTWARD : MIN(mw_edge_side(edge), (guint)OUTWARD);
    /* For each end of each side, whether into the cell is clockwise. */
    static const double turning[][2] = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};
    const MwEdge corners[] = {edge, mw_links_next(&grid->links, edge)};
    for (guint i = 0; i < 2; i++) {
        Polar at = polar_corner(grid, cell, mw_edge_side(corners[i]));
        at.radius += at.radius > ring ? -depth : depth;
        at.turns += turning[side][i] * asin(depth / at.radius) / (2 * G_PI);
        ends[i] = from_polar(grid, at);
    }
}

static MwPosition position_at(const MwGrid *grid, MwPoint point)
{
    const guint ring = MIN((guint)mw_point_length(point), grid->rows);
    const guint32 length = grid->row[ring].length;
    return (MwPosition){(int)((guint32)(turns_at(grid, point) * length) % length), (int)ring};
}

typedef struct {
    const MwGrid *grid;
    MwRect area;
    MwSpanFunc func;
    gpointer data;
} Search;

/* Reports the cells of a ring that may be in the area. It bisects the ring until each piece is
 * outside the area, inside it, or short. */
static void search_ring(const Search *search, guint ring)
{
    const MwRow row = search->grid->row[ring];
    MwRow pending[32] = {row};
    for (guint count = 1; count > 0;) {
        const MwRow run = pending[--count];
        const double middle = (run.first - row.first + run.length / 2.0) / row.length;
        const double reach = G_PI * (ring + 1) * run.length / row.length + 1;
        const MwPoint at = from_polar(search->grid, (Polar){ring + 0.5, middle});
        const MwRect spot = mw_rect_around(at, 0, 0);
        if (!mw_rect_overlaps(mw_rect_grow(search->area, reach), spot))
            continue;
        const MwRect core = mw_rect_grow(search->area, -reach);
        if (run.length <= 4 || mw_rect_overlaps(core, spot)) {
            search->func(run.first, run.first + run.length, search->data);
            continue;
        }
        const guint32 half = run.length / 2;
        pending[count++] = (MwRow){run.first + half, run.length - half};
        pending[count++] = (MwRow){run.first, half};
    }
}

static void spans(const MwGrid *grid, MwRect area, MwSpanFunc func, gpointer data)
{
    const MwPoint nearest = {CLAMP(0, area.left, area.right), CLAMP(0, area.top, area.bottom)};
    const MwPoint farthest = {MAX(-area.left, area.right), MAX(-area.top, area.bottom)};
    const guint end = (guint)MIN(mw_point_length(farthest) + 1, grid->rows);
    const Search search = {grid, area, func, data};
    for (guint ring = (guint)MIN(mw_point_length(nearest), end); ring < end; ring++)
        search_ring(&search, ring);
}

static MwSize written_size(guint columns G_GNUC_UNUSED, guint rows)
{
    return (MwSize){rows, 0};
}

static MwSize size_covering(const MwGridType *type G_GNUC_UNUSED, MwPoint extent)
{
    return (MwSize){(guint)ceil(mw_point_length(extent) / 2), 0};
}

static MwSize lattice_size(MwSize size)
{
    return size.rows ? size : (MwSize){MIN(size.columns * 7 / 4, 10000), 0};
}

/* Works inward, and passes over each ring that lies within the area found so far. */
static MwRect bounds_without(const MwGrid *grid, const guint8 *bytes, guint8 mask)
{
    MwRect bounds = MW_EMPTY_RECT;
    for (guint ring = grid->rows; ring-- > 0;) {
        const MwRow row = grid->row[ring];
        if (MIN(MIN(-bounds.left, -bounds.top), MIN(bounds.right, bounds.bottom)) >= ring + 1)
            continue;
        for (MwCell cell = row.first; cell < row.first + row.length; cell++) {
            if (!(bytes[cell] & mask) && mw_links_sides_without(&grid->links, bytes, cell, mask) !=
                                             mw_grid_all_sides(grid, cell))
                bounds = mw_grid_include_cell(grid, bounds, cell);
        }
    }
    return bounds;
}

static MwRoomShape room(const MwGrid *grid G_GNUC_UNUSED, MwPoint near, guint width)
{
    return (MwRoomShape){near, width / 2.0 + 0.05 + 0.5};
}

/* On a circle, a straight run follows the rings, so its length is measured along them. */
static double run_length(MwPoint from, MwPoint to)
{
    const double radius = mw_point_length(from);
    const double angle =
        radius > 0 ? atan2(mw_point_cross(from, to), mw_point_dot(from, to)) : G_PI;
    return hypot(radius - mw_point_length(to), angle * mw_point_length(to));
}

static gboolean is_arc(MwPoint from, MwPoint to)
{
    return fabs(mw_point_dot(to, to) - mw_point_dot(from, from)) < 1e-4;
}

static MwPoint side_middle(const MwGrid *grid, MwEdge edge)
{
    MwPoint ends[2];
    mw_grid_side_ends(grid, edge, ends);
    return mw_point_with_length(mw_point_between(ends[0], ends[1], 0.5),
                                (mw_point_length(ends[0]) + mw_point_length(ends[1])) / 2);
}

/* An arc bulges past its ends where it crosses an axis. */
static MwRect include_bulge(MwRect bounds, const MwPoint ends[2])
{
    const double radius = mw_point_length(ends[0]);
    if (!is_arc(ends[0], ends[1]))
        return bounds;
    if (ends[0].x * ends[1].x < 0)
        bounds = mw_rect_include(bounds, (MwPoint){0, copysign(radius, ends[0].y + ends[1].y)});
    if (ends[0].y * ends[1].y < 0)
        bounds = mw_rect_include(bounds, (MwPoint){copysign(radius, ends[0].x + ends[1].x), 0});
    return bounds;
}

/* A path crosses from ring to ring radially through the middle of the side, and otherwise follows
 * its ring. */
static guint bends(const MwGrid *grid, MwEdge edge, MwPoint *points)
{
    const MwPoint door = mw_grid_side_middle(grid, edge);
    const MwEdge halves[] = {edge, mw_grid_twin(grid, edge)};
    for (guint i = 0; i < 2; i++)
        points[i] =
            mw_point_with_length(door, mw_point_length(center(grid, mw_edge_cell(halves[i]))));
    return 2;
}

const MwGridType mw_circle_grid = {
    .choice = {"circle", N_("Circle"), N_("Rings around a centre")},
    .clearance = 0.85,
    .door_width = 0.85,
    .cell_extent = {1, 1},
    .horizontal_sides = 1U << CLOCKWISE | 1U << ANTICLOCKWISE,
    .is_disc = TRUE,
    .lay_out = lay_out,
    .locate = locate,
    .center = center,
    .corner = corner,
    .position_at = position_at,
    .spans = spans,
    .settle_size = settle_size,
    .across = across,
    .side_count = side_count,
    .inset = inset,
    .written_size = written_size,
    .size_covering = size_covering,
    .lattice_size = lattice_size,
    .bounds_without = bounds_without,
    .room = room,
    .run_length = run_length,
    .is_arc = is_arc,
    .side_middle = side_middle,
    .include_bulge = include_bulge,
    .bends = bends,
};
