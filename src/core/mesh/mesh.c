#include "mesh.h"

/* Most cells extend no farther than this from the position that their row and column suggest. */
#define USUAL_REACH 1.2
/* Bends of the outline within this distance of a gap's middle count towards its roughness. */
#define CALM_STRETCH 1.6
/* A click goes to a side unless a fixed wall is nearer by this much. */
#define FIXED_WALL_HANDICAP 0.15

void mw_mesh_free(gpointer data)
{
    MwMesh *mesh = data;
    g_clear_pointer(&mesh->lattice, mw_grid_unref);
    g_clear_pointer(&mesh->border, g_ptr_array_unref);
    g_ptr_array_unref(mesh->notes.bridges);
    g_array_unref(mesh->cells);
    g_array_unref(mesh->corners);
    g_free(mesh->flags);
    g_free(mesh);
}

static int compare_cell(gconstpointer wanted, gconstpointer entry)
{
    const MwCell cells[] = {*(const MwCell *)wanted, ((const MwMeshCell *)entry)->cell};
    return (cells[0] > cells[1]) - (cells[0] < cells[1]);
}

const MwMeshCell *mw_mesh_find(const MwMesh *mesh, MwCell cell)
{
    if (!(mesh->flags[cell] & MW_MESH_HAS_FORM))
        return NULL;
    if (!mesh->lattice)
        return &g_array_index(mesh->cells, MwMeshCell, cell - 1);
    return bsearch(&cell, mesh->cells->data, mesh->cells->len, sizeof(MwMeshCell), compare_cell);
}

guint32 mw_mesh_find_side(const MwMesh *mesh, const MwMeshCell *cell, guint side, guint32 *length)
{
    guint32 start = 0;
    *length = 0;
    for (guint32 i = 0; i < cell->count; i++) {
        if (mw_mesh_corner(mesh, cell, i)->side != side)
            continue;
        ++*length;
        if (mw_mesh_corner(mesh, cell, i + cell->count - 1)->side != side)
            start = i;
    }
    return start;
}

gboolean mw_mesh_has_gap(const MwMesh *mesh, MwEdge edge)
{
    const MwMeshCell *cell = mw_mesh_find(mesh, mw_edge_cell(edge));
    for (guint32 i = 0; cell && i < cell->count; i++) {
        if (mw_mesh_corner(mesh, cell, i)->side == mw_edge_side(edge))
            return mw_mesh_corner(mesh, cell, i)->beyond == MW_NO_CELL;
    }
    return FALSE;
}

static MwPoint corner_point(const MwMesh *mesh, const MwMeshCell *cell, guint32 index)
{
    return mw_spot_point(mw_mesh_corner(mesh, cell, index)->at);
}

MwEdge mw_mesh_pick_side(const MwMesh *mesh, MwCell cell, MwPoint point)
{
    const MwMeshCell *form = mw_mesh_find(mesh, cell);
    MwEdge nearest = MW_NO_EDGE;
    double least = HUGE_VAL;
    for (guint32 i = 0; i < form->count; i++) {
        const guint side = mw_mesh_corner(mesh, form, i)->side;
        const double distance = mw_segment_distance(corner_point(mesh, form, i),
                                                    corner_point(mesh, form, i + 1), point) +
                                (side == MW_NO_SIDE ? FIXED_WALL_HANDICAP : 0);
        if (distance < least)
            nearest = side == MW_NO_SIDE ? MW_NO_EDGE : mw_edge(cell, side);
        least = MIN(least, distance);
    }
    return nearest;
}

double mw_mesh_room_at_center(const MwGrid *grid, MwCell cell)
{
    const MwMesh *mesh = grid->mesh;
    const MwMeshCell *form = mw_mesh_find(mesh, cell);
    double room = HUGE_VAL;
    for (guint32 i = 0; form && i < form->count; i++) {
        const double distance =
            mw_segment_distance(corner_point(mesh, form, i), corner_point(mesh, form, i + 1),
                                mw_spot_point(form->center));
        room =
            MIN(room, distance - (mw_mesh_corner(mesh, form, i)->beyond ? 0 : MW_BORDER_REACH / 2));
    }
    return room;
}

MwEdge mw_mesh_leave_connector(const MwGrid *grid, MwEdge edge)
{
    const MwEdge twin = mw_grid_twin(grid, edge);
    const MwCell cell = mw_edge_cell(twin);
    MW_FOR_EACH_SIDE (side, mw_mesh_is_connector(grid, cell) ? mw_grid_all_sides(grid, cell) : 0) {
        if (side != mw_edge_side(twin) &&
            !(grid->mesh->flags[mw_grid_neighbour(grid, cell, side)] & MW_MESH_OUTSIDE))
            return mw_edge(cell, side);
    }
    return MW_NO_EDGE;
}

static MwEdge across(const MwGrid *grid, MwCell cell, guint side)
{
    const MwMesh *mesh = grid->mesh;
    if (!mesh->lattice)
        return cell ? g_array_index(mesh->cells, MwMeshCell, cell - 1).across[side] : MW_NO_EDGE;
    return mesh->flags[cell] >> side & 1 ? MW_NO_EDGE
                                         : mw_grid_twin(mesh->lattice, mw_edge(cell, side));
}

static guint side_count(const MwGrid *grid, MwCell cell)
{
    const MwGrid *lattice = grid->mesh->lattice;
    return lattice ? mw_links_side_count(&lattice->links, cell) : MW_MAX_SIDES;
}

static MwPoint center(const MwGrid *grid, MwCell cell)
{
    const MwMesh *mesh = grid->mesh;
    const MwMeshCell *own = mw_mesh_find(mesh, cell);
    if (own)
        return mw_spot_point(own->center);
    return mesh->lattice ? mw_grid_center(mesh->lattice, cell) : (MwPoint){0, 0};
}

/* A side that the cell lacks gets coordinates far outside the maze, so that no search picks it. */
static void side_ends(const MwGrid *grid, MwEdge edge, MwPoint ends[2])
{
    const MwMesh *mesh = grid->mesh;
    const MwMeshCell *cell = mw_mesh_find(mesh, mw_edge_cell(edge));
    guint32 length = 0;
    const guint32 start = cell ? mw_mesh_find_side(mesh, cell, mw_edge_side(edge), &length) : 0;
    ends[0] = ends[1] = (MwPoint){-1e6, -1e6};
    if (length > 0) {
        ends[0] = corner_point(mesh, cell, start);
        ends[1] = corner_point(mesh, cell, start + length);
    } else if (!cell && mesh->lattice) {
        mw_grid_side_ends(mesh->lattice, edge, ends);
    }
}

static MwPoint side_middle(const MwGrid *grid, MwEdge edge)
{
    const MwMesh *mesh = grid->mesh;
    const MwMeshCell *cell = mw_mesh_find(mesh, mw_edge_cell(edge));
    if (!cell && mesh->lattice)
        return mw_grid_side_middle(mesh->lattice, edge);
    for (guint32 i = 0; cell && i < cell->count; i++) {
        const MwMeshCorner *corner = mw_mesh_corner(mesh, cell, i);
        if (corner->side == mw_edge_side(edge) && corner->via)
            return mw_point_between(mw_spot_point(corner->at), corner_point(mesh, cell, i + 1),
                                    corner->via / 100.0);
    }
    MwPoint ends[2];
    side_ends(grid, edge, ends);
    return mw_point_between(ends[0], ends[1], 0.5);
}

/* Whether the cell has the lattice's regular shape. Such a cell may still be stored in the mesh. */
static gboolean is_whole(const MwGrid *grid, MwCell cell)
{
    const MwMesh *mesh = grid->mesh;
    const MwMeshCell *form = mw_mesh_find(mesh, cell);
    for (guint32 i = 0; form && i < form->count; i++) {
        if (!mw_mesh_corner(mesh, form, i)->beyond ||
            mw_mesh_corner(mesh, form, i)->side == MW_NO_SIDE)
            return FALSE;
    }
    return mesh->lattice &&
           mw_point_distance(center(grid, cell), mw_grid_center(mesh->lattice, cell)) < 0.01;
}

/* Adds the bends of the path between a cell's centre and its side, in the order of travel. */
static guint add_turns(const MwMesh *mesh, MwEdge edge, gboolean inward, MwPoint *points)
{
    const MwMeshCell *cell = mw_mesh_find(mesh, mw_edge_cell(edge));
    guint count = 0;
    for (guint32 i = 0; cell && i < cell->turns && count < MW_MAX_TURNS; i++) {
        const MwMeshCorner *turn = mw_mesh_turn(mesh, cell, inward ? cell->turns - 1 - i : i);
        if (turn->side == mw_edge_side(edge))
            points[count++] = mw_spot_point(turn->at);
    }
    return count;
}

static guint bends(const MwGrid *grid, MwEdge edge, MwPoint *points)
{
    const MwEdge twin = mw_grid_twin(grid, edge);
    const MwPoint door = side_middle(grid, edge);
    guint count = add_turns(grid->mesh, edge, FALSE, points);
    points[count++] = door;
    count += add_turns(grid->mesh, twin, TRUE, points + count);
    points[count++] = center(grid, mw_edge_cell(twin));
    if (count == 2 && is_whole(grid, mw_edge_cell(edge)) && is_whole(grid, mw_edge_cell(twin)) &&
        mw_point_distance(door, mw_grid_side_middle(grid->mesh->lattice, edge)) < 0.1)
        return mw_grid_points_through(grid->mesh->lattice, edge, points);
    return count;
}

static gboolean holds(const MwMesh *mesh, const MwMeshCell *cell, MwPoint point)
{
    gboolean inside = FALSE;
    for (guint32 i = 0; i < cell->count; i++)
        inside ^= mw_segment_is_right_of(corner_point(mesh, cell, i),
                                         corner_point(mesh, cell, i + 1), point);
    return inside;
}

typedef struct {
    const MwMesh *mesh;
    MwPoint point;
    MwCell found;
} Search;

static void search_span(MwCell first, MwCell end, gpointer data)
{
    Search *search = data;
    for (MwCell cell = first; cell < end && !search->found; cell++) {
        const MwMeshCell *own = mw_mesh_find(search->mesh, cell);
        if (own && holds(search->mesh, own, search->point))
            search->found = cell;
    }
}

static void visit_places(const MwGrid *grid, MwRect area, MwSpanFunc func, gpointer data)
{
    mw_grid_type(grid->kind)->spans(mw_grid_uncut(grid), area, func, data);
}

static MwCell cell_at(const MwGrid *grid, MwPoint point)
{
    const MwMesh *mesh = grid->mesh;
    const MwRect spot = mw_rect_around(point, 0, 0);
    const MwCell place = mesh->lattice ? mw_grid_cell_at(mesh->lattice, point) : MW_NO_CELL;
    if (!(mesh->flags[place] & (MW_MESH_OUTSIDE | MW_MESH_HAS_FORM)))
        return place;
    Search search = {mesh, point, MW_NO_CELL};
    const double reaches[] = {USUAL_REACH, mesh->reach};
    for (guint i = 0; i < 2 && !search.found && mw_rect_overlaps(mesh->bounds, spot); i++)
        visit_places(grid, mw_rect_grow(spot, reaches[i]), search_span, &search);
    return search.found;
}

static void spans(const MwGrid *grid, MwRect area, MwSpanFunc func, gpointer data)
{
    visit_places(grid, mw_rect_grow(area, grid->mesh->reach), func, data);
}

static MwRect bounds_without(const MwGrid *grid, const guint8 *bytes G_GNUC_UNUSED,
                             guint8 mask G_GNUC_UNUSED)
{
    return grid->mesh->bounds;
}

void mw_mesh_take_over(MwGrid *grid)
{
    MwGridType *type = &grid->mesh->type;
    *type = *mw_grid_type(grid->kind);
    type->across = across;
    type->side_count = side_count;
    type->center = center;
    type->side_ends = side_ends;
    type->side_middle = side_middle;
    type->bends = bends;
    type->cell_at = cell_at;
    type->spans = spans;
    type->bounds_without = bounds_without;
    type->include_bulge = NULL;
    grid->type = type;
    grid->links.irregular = grid;
}

GPtrArray *mw_mesh_outline(const MwMesh *mesh)
{
    GPtrArray *rings = mw_polylines_new();
    for (guint i = 0; i < mesh->border->len; i++) {
        const GArray *border = mesh->border->pdata[i];
        GArray *ring = mw_polyline_new();
        for (guint k = 0; k < border->len; k++)
            mw_polyline_add(ring, mw_spot_point(g_array_index(border, MwBorderPoint, k).at));
        g_ptr_array_add(rings, ring);
    }
    return rings;
}

gboolean mw_mesh_fills_bounds(const MwGrid *grid)
{
    g_autoptr(GPtrArray) rings = mw_mesh_outline(grid->mesh);
    return rings->len == 1 && mw_ring_area(rings->pdata[0]) >
                                  mw_rect_width(grid->bounds) * mw_rect_height(grid->bounds) - 0.1;
}

static MwPoint border_step(const GArray *ring, guint index)
{
    return mw_point_minus(
        mw_spot_point(g_array_index(ring, MwBorderPoint, (index + 1) % ring->len).at),
        mw_spot_point(g_array_index(ring, MwBorderPoint, index % ring->len).at));
}

double mw_mesh_roughness(const MwMesh *mesh, guint index_in_outer_ring)
{
    const GArray *ring = mesh->border->pdata[0];
    const MwPoint heading = mw_point_with_length(border_step(ring, index_in_outer_ring), 1);
    double roughness = 0;
    for (guint backward = 0; backward < 2; backward++) {
        double gone = mw_point_length(border_step(ring, index_in_outer_ring)) / 2;
        for (guint i = 1; i < ring->len && gone < CALM_STRETCH; i++) {
            const MwPoint step =
                border_step(ring, index_in_outer_ring + (backward ? ring->len - i : i));
            const double turn = 1 - mw_point_dot(heading, mw_point_with_length(step, 1));
            if (mw_point_length(step) > 0.02)
                roughness = MAX(roughness, turn * MIN(1, 2 * (1 - gone / CALM_STRETCH)));
            gone += mw_point_length(step);
        }
    }
    return roughness;
}
