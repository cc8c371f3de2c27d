#include "mesh-turning.h"

static gboolean is_mirrored(const MwTurning *turning)
{
    return mw_motion_growth(turning->motion) < 0;
}

static gboolean has_like_cells(const MwGrid *lattice)
{
    return !lattice->links.irregular && !lattice->links.alternates;
}

MwTurning mw_turning_new(const MwGrid *from, MwTurn turn)
{
    const MwGrid *lattice = mw_grid_uncut(from);
    const MwCell cell = lattice->row[0].first;
    MwTurning turning = {.from = from, .motion = mw_turn_motion(turn, lattice)};
    for (guint side = 0; side < lattice->links.sides && has_like_cells(lattice); side++) {
        const MwPoint center = mw_grid_center(lattice, cell);
        turning.sides[side] = (guint8)mw_turn_side(mw_motion_pin(turning.motion, center, center),
                                                   lattice, lattice, mw_edge(cell, side), cell);
    }
    return turning;
}

void mw_turning_clear(MwTurning *turning)
{
    g_clear_pointer(&turning->lattice, mw_grid_unref);
    g_clear_pointer(&turning->positions, g_free);
}

static MwSpot turn_spot(const MwTurning *turning, MwSpot spot)
{
    return mw_spot_near(mw_motion_apply(turning->motion, mw_spot_point(spot)));
}

typedef struct {
    MwSpot key; /* the x of its centre, and its row */
    MwCell cell;
} Placed;

static int by_key(gconstpointer a, gconstpointer b)
{
    return mw_spot_compare(((const Placed *)a)->key, ((const Placed *)b)->key);
}

void mw_turning_renumber(MwTurning *turning, guint rows)
{
    const GArray *forms = turning->from->mesh->cells;
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(Placed));
    for (guint i = 0; i < forms->len; i++) {
        const MwMeshCell *form = &g_array_index(forms, MwMeshCell, i);
        const MwSpot center = turn_spot(turning, form->center);
        const Placed placed = {{center.x, (int)mw_free_form_row(center, rows)}, form->cell};
        g_array_append_val(order, placed);
    }
    g_array_sort(order, by_key);
    turning->positions = g_new0(MwPosition, turning->from->slots);
    MwPosition last = MW_OUTSIDE;
    for (guint i = 0; i < order->len; i++) {
        const Placed placed = g_array_index(order, Placed, i);
        last = (MwPosition){placed.key.y == last.row ? last.column + 1 : 0, placed.key.y};
        turning->positions[placed.cell] = last;
    }
}

static MwCell image_of(const MwTurning *turning, MwCell cell)
{
    return mw_turn_cell(turning->motion, mw_grid_uncut(turning->from), turning->lattice, cell);
}

MwPosition mw_turning_position(const MwTurning *turning, MwCell cell)
{
    if (turning->positions)
        return cell ? turning->positions[cell] : MW_OUTSIDE;
    const MwCell image = cell ? image_of(turning, cell) : MW_NO_CELL;
    return image ? mw_grid_locate(turning->lattice, image) : MW_OUTSIDE;
}

guint mw_turning_side(const MwTurning *turning, MwCell cell, guint side)
{
    if (side == MW_NO_SIDE || turning->positions)
        return side;
    if (has_like_cells(turning->lattice))
        return turning->sides[side];
    return mw_turn_side(turning->motion, mw_grid_uncut(turning->from), turning->lattice,
                        mw_edge(cell, side), image_of(turning, cell));
}

/* The corners of a mirrored cell are listed in reverse, so that they still run clockwise. */
static void add_cell(MwMeshDraft *draft, const MwTurning *turning, const MwMeshCell *cell)
{
    const MwMesh *mesh = turning->from->mesh;
    const gboolean mirrored = is_mirrored(turning);
    mw_mesh_draft_add_cell(draft, mw_turning_position(turning, cell->cell),
                           turn_spot(turning, cell->center));
    for (guint32 i = 0; i < cell->count; i++) {
        const guint32 index = mirrored ? cell->count - 1 - i : i;
        const MwMeshCorner *corner = mw_mesh_corner(mesh, cell, index);
        mw_mesh_draft_add_corner(
            draft,
            (MwDraftCorner){
                turn_spot(turning, mw_mesh_corner(mesh, cell, mirrored ? index + 1 : index)->at),
                mw_turning_position(turning, corner->beyond),
                (guint8)mw_turning_side(turning, cell->cell, corner->side),
                (guint8)(mirrored && corner->via ? 100 - corner->via : corner->via)});
    }
    for (guint32 i = 0; i < cell->turns; i++)
        mw_mesh_draft_add_turn(
            draft, turn_spot(turning, mw_mesh_turn(mesh, cell, i)->at),
            mw_turning_side(turning, cell->cell, mw_mesh_turn(mesh, cell, i)->side));
}

void mw_turn_mesh(const MwTurning *turning, MwMeshDraft *draft)
{
    const MwMesh *mesh = turning->from->mesh;
    mw_outline_notes_move(&mesh->notes, turning->motion, &draft->notes);
    for (guint i = 0; i < mesh->cells->len; i++)
        add_cell(draft, turning, &g_array_index(mesh->cells, MwMeshCell, i));
}
