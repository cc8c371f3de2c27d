#include "mesh-draft.h"

#include "mesh-border.h"

/* How far outside the grid's bounds an outline that was thickened may lie. */
#define OVERHANG 3

MwMeshDraft mw_mesh_draft_new(void)
{
    return (MwMeshDraft){g_array_new(FALSE, FALSE, sizeof(MwDraftCell)),
                         g_array_new(FALSE, FALSE, sizeof(MwDraftCorner)),
                         {.bridges = mw_polylines_new()}};
}

void mw_mesh_draft_clear(MwMeshDraft *draft)
{
    g_clear_pointer(&draft->cells, g_array_unref);
    g_clear_pointer(&draft->corners, g_array_unref);
    g_clear_error(&draft->error);
    g_clear_pointer(&draft->notes.bridges, g_ptr_array_unref);
}

void mw_mesh_draft_set_notes(MwMeshDraft *draft, const MwOutlineNotes *notes)
{
    g_ptr_array_unref(draft->notes.bridges);
    draft->notes = *notes;
    g_ptr_array_ref(draft->notes.bridges);
}

void mw_outline_notes_move(const MwOutlineNotes *notes, MwMotion motion, MwOutlineNotes *moved)
{
    moved->lettered = notes->lettered;
    moved->painted = TRUE;
    for (guint i = 0; i < G_N_ELEMENTS(notes->image); i++)
        moved->image[i] = mw_spot_near(mw_motion_apply(motion, mw_spot_point(notes->image[i])));
    for (guint i = 0; i < notes->bridges->len; i++)
        g_ptr_array_add(moved->bridges, mw_polyline_moved(notes->bridges->pdata[i], motion));
}

void mw_mesh_draft_add_cell(MwMeshDraft *draft, MwPosition position, MwSpot center)
{
    const MwDraftCell cell = {position, center, draft->corners->len, 0};
    mw_array_try_append(draft->cells, &cell, sizeof cell, &draft->error);
}

void mw_mesh_draft_add_corner(MwMeshDraft *draft, MwDraftCorner corner)
{
    if (mw_array_try_append(draft->corners, &corner, sizeof corner, &draft->error))
        g_array_index(draft->cells, MwDraftCell, draft->cells->len - 1).count++;
}

void mw_mesh_draft_add_turn(MwMeshDraft *draft, MwSpot at, guint side)
{
    const MwDraftCorner turn = {at, MW_OUTSIDE, (guint8)MIN(side, G_MAXUINT8)};
    if (mw_array_try_append(draft->corners, &turn, sizeof turn, &draft->error))
        g_array_index(draft->cells, MwDraftCell, draft->cells->len - 1).turns++;
}

static int by_position(gconstpointer first, gconstpointer second)
{
    const MwPosition a = ((const MwDraftCell *)first)->position;
    const MwPosition b = ((const MwDraftCell *)second)->position;
    return mw_spot_compare((MwSpot){a.column, a.row}, (MwSpot){b.column, b.row});
}

/* A GArray may allocate twice what it holds, so the check allows for that. */
static gboolean check_memory(MwMeshDraft *draft, GError **error)
{
    if (draft->error) {
        g_propagate_error(error, g_error_copy(draft->error));
        return FALSE;
    }
    return mw_check_memory(
        2, draft->cells->len * sizeof(MwMeshCell) + draft->corners->len * sizeof(MwMeshCorner),
        error);
}

static MwGrid *grid_with_mesh(MwGridKind kind, MwMeshDraft *draft)
{
    MwGrid *grid = g_atomic_rc_box_new0(MwGrid);
    grid->kind = kind;
    grid->free_mesh = mw_mesh_free;
    grid->mesh = g_new0(MwMesh, 1);
    grid->mesh->cells = g_array_sized_new(FALSE, FALSE, sizeof(MwMeshCell), draft->cells->len);
    grid->mesh->corners =
        g_array_sized_new(FALSE, FALSE, sizeof(MwMeshCorner), draft->corners->len);
    grid->mesh->notes = draft->notes;
    g_ptr_array_ref(draft->notes.bridges);
    g_array_sort(draft->cells, by_position);
    return grid;
}

static gboolean is_floor(const MwMesh *mesh, MwCell cell)
{
    return !(mesh->flags[cell] & MW_MESH_OUTSIDE);
}

static gboolean is_on_grid(const MwGrid *grid, MwSpot spot)
{
    return mw_rect_contains(mw_rect_grow(grid->bounds, OVERHANG), mw_spot_point(spot));
}

static gboolean take_cell(MwGrid *grid, const MwMeshDraft *draft, const MwDraftCell *drafted)
{
    MwMesh *mesh = grid->mesh;
    const MwMeshCell cell = {mw_grid_cell(grid, drafted->position), drafted->center,
                             mesh->corners->len, drafted->count, drafted->turns};
    if (mesh->flags[cell.cell] || cell.count < 2 || !is_on_grid(grid, cell.center))
        return FALSE;
    const MwPoint place =
        mesh->lattice ? mw_grid_center(mesh->lattice, cell.cell) : mw_spot_point(cell.center);
    mesh->flags[cell.cell] = MW_MESH_HAS_FORM;
    g_array_append_val(mesh->cells, cell);
    for (guint32 i = 0; i < cell.count + cell.turns; i++) {
        const MwDraftCorner *own =
            &g_array_index(draft->corners, MwDraftCorner, drafted->first + i);
        const MwMeshCorner corner = {own->at, mw_grid_cell(grid, own->beyond), own->side, own->via};
        const MwPoint offset = mw_point_minus(mw_spot_point(own->at), place);
        if (!is_on_grid(grid, own->at) || own->via > 100 ||
            (own->beyond.row >= 0 && !is_floor(mesh, corner.beyond)) ||
            (own->side != MW_NO_SIDE && own->side >= mw_links_side_count(&grid->links, cell.cell)))
            return FALSE;
        mesh->reach = MAX(mesh->reach, MAX(fabs(offset.x), fabs(offset.y)));
        g_array_append_val(mesh->corners, corner);
    }
    return TRUE;
}

/* Returns the side of a cell that is a door to the other cell, or MW_NO_EDGE. */
static MwEdge find_door(const MwMesh *mesh, MwCell cell, MwCell other)
{
    const MwMeshCell *own = mw_mesh_find(mesh, cell);
    for (guint32 i = 0; own && i < own->count; i++) {
        const MwMeshCorner *corner = mw_mesh_corner(mesh, own, i);
        if (corner->beyond == other && corner->side != MW_NO_SIDE)
            return mw_edge(cell, corner->side);
    }
    return MW_NO_EDGE;
}

/* Finds what lies across each side of a cell. On a lattice, a gap must face a cell that is outside,
 * and a door must face the cell's neighbour in the lattice. */
static gboolean link_cell(MwMesh *mesh, MwMeshCell *cell)
{
    guint lacking = mesh->lattice ? mw_grid_all_sides(mesh->lattice, cell->cell) : 0;
    for (guint32 i = 0; i < cell->count; i++) {
        const MwMeshCorner *corner = mw_mesh_corner(mesh, cell, i);
        if (corner->side == MW_NO_SIDE)
            continue;
        lacking &= ~(1U << corner->side);
        if (mesh->lattice) {
            const MwCell next = mw_grid_neighbour(mesh->lattice, cell->cell, corner->side);
            if (corner->beyond != (is_floor(mesh, next) ? next : MW_NO_CELL))
                return FALSE;
        } else if (corner->beyond) {
            cell->across[corner->side] = find_door(mesh, corner->beyond, cell->cell);
            if (!cell->across[corner->side] || corner->beyond == cell->cell)
                return FALSE;
        }
    }
    mesh->flags[cell->cell] |= (guint8)lacking;
    return TRUE;
}

/* Every side that leads from or to the cell must be a side of both cells. */
static gboolean has_mutual_sides(const MwGrid *grid, MwCell cell)
{
    const MwMesh *mesh = grid->mesh;
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell)) {
        const MwEdge edge = mw_edge(cell, side);
        const MwEdge twin = mw_grid_twin(mw_grid_uncut(grid), edge);
        if (is_floor(mesh, mw_edge_cell(twin)) &&
            (mw_grid_twin(grid, edge) != MW_NO_EDGE) != (mw_grid_twin(grid, twin) == edge))
            return FALSE;
    }
    return TRUE;
}

static guint32 digest_of(const MwMesh *mesh)
{
    guint32 sum = 0;
    for (guint i = 0; i < mesh->corners->len; i++) {
        const MwMeshCorner *corner = &g_array_index(mesh->corners, MwMeshCorner, i);
        sum = 1000003 * sum + 8191 * (guint32)corner->at.x + 131 * (guint32)corner->at.y +
              mw_edge(corner->beyond, corner->side);
    }
    return sum;
}

static gboolean has_notes_on_grid(const MwGrid *grid)
{
    const GPtrArray *bridges = grid->mesh->notes.bridges;
    for (guint i = 0; i < bridges->len; i++) {
        const GArray *ring = bridges->pdata[i];
        for (guint k = 0; k < ring->len; k++) {
            if (!is_on_grid(grid, mw_spot_near(mw_ring_point(ring, k))))
                return FALSE;
        }
        if (ring->len < 3)
            return FALSE;
    }
    return TRUE;
}

static gboolean take_cells(MwGrid *grid, const MwMeshDraft *draft)
{
    MwMesh *mesh = grid->mesh;
    gboolean sound = has_notes_on_grid(grid);
    mw_mesh_take_over(grid);
    for (guint i = 0; sound && i < draft->cells->len; i++)
        sound = take_cell(grid, draft, &g_array_index(draft->cells, MwDraftCell, i));
    for (guint i = 0; sound && i < mesh->cells->len; i++)
        sound = link_cell(mesh, &g_array_index(mesh->cells, MwMeshCell, i));
    for (guint i = 0; sound && i < mesh->cells->len; i++)
        sound = has_mutual_sides(grid, g_array_index(mesh->cells, MwMeshCell, i).cell);
    grid->digest = digest_of(mesh) | 1;
    return sound && mw_mesh_trace_border(mesh);
}

static MwGrid *refuse(GError **error)
{
    g_set_error_literal(error, MW_ERROR, MW_ERROR_UNREADABLE,
                        _("The forms of the cells do not fit together"));
    return NULL;
}

MwGrid *mw_grid_new_cut(MwGrid *lattice, const guint8 *bytes, MwMeshDraft *draft, GError **error)
{
    if (lattice->type->is_stepped)
        return refuse(error);
    if (!check_memory(draft, error))
        return NULL;
    g_autoptr(MwGrid) grid = grid_with_mesh(lattice->kind, draft);
    MwMesh *mesh = grid->mesh;
    *grid = *lattice;
    grid->row = g_memdup2(lattice->row, (lattice->rows + 1) * sizeof *lattice->row);
    grid->mesh = mesh;
    grid->free_mesh = mw_mesh_free;
    mesh->lattice = mw_grid_ref(lattice);
    guint8 *restrict flags = mesh->flags = mw_new(guint8, grid->slots, error);
    if (!flags)
        return NULL;
    for (MwCell cell = 0, end = grid->slots; cell < end; cell++)
        flags[cell] = bytes[cell] & MW_MESH_OUTSIDE;
    return take_cells(grid, draft) ? g_steal_pointer(&grid) : refuse(error);
}

/* The cells must be numbered as mesh.h says. */
static gboolean lay_out_rows(MwGrid *grid, const MwMeshDraft *draft)
{
    const MwDraftCell *cells = (void *)draft->cells->data;
    grid->row = g_new0(MwRow, grid->rows + 1);
    for (guint row = 0, i = 0; row < grid->rows; row++) {
        grid->row[row].first = i + 1;
        for (; i < draft->cells->len && cells[i].position.row == (int)row; i++) {
            const guint column = grid->row[row].length++;
            if (cells[i].position.column != (int)column ||
                mw_free_form_row(cells[i].center, grid->rows) != row ||
                (column > 0 && cells[i].center.x < cells[i - 1].center.x))
                return FALSE;
        }
        grid->columns = MAX(grid->columns, grid->row[row].length);
        grid->cell_count = i;
    }
    grid->slots = grid->cell_count + 1;
    return grid->cell_count == draft->cells->len;
}

MwGrid *mw_grid_new_free_form(MwGridKind kind, MwSize size, MwMeshDraft *draft, GError **error)
{
    if (!mw_grid_check_size(kind, size, error) || !check_memory(draft, error))
        return NULL;
    g_autoptr(MwGrid) grid = grid_with_mesh(kind, draft);
    grid->rows = mw_size_rows(size);
    grid->size = (MwSize){size.columns, grid->rows};
    grid->bounds = mw_free_form_bounds(size);
    grid->links.sides = MW_MAX_SIDES;
    if (!lay_out_rows(grid, draft))
        return refuse(error);
    grid->mesh->flags = g_new0(guint8, grid->slots);
    grid->mesh->flags[MW_NO_CELL] = MW_MESH_OUTSIDE;
    return take_cells(grid, draft) ? g_steal_pointer(&grid) : refuse(error);
}
