#include "mesh-turning.h"

MwSpot mw_turn_spot(MwTurn turn, MwSpot far, MwSpot spot)
{
    const MwSpot turned[] = {[MW_TURN_MIRROR] = {far.x - spot.x, spot.y},
                             [MW_TURN_FLIP] = {spot.x, far.y - spot.y},
                             [MW_TURN_RIGHT] = {far.y - spot.y, spot.x},
                             [MW_TURN_LEFT] = {spot.y, far.x - spot.x}};
    return turned[turn];
}

MwPosition mw_turn_position(MwTurn turn, const MwGrid *grid, MwPosition position)
{
    const MwSpot turned = mw_turn_spot(turn, (MwSpot){(int)grid->columns - 1, (int)grid->rows - 1},
                                       (MwSpot){position.column, position.row});
    return (MwPosition){turned.x, turned.y};
}

guint mw_turn_side(MwTurn turn, guint side)
{
    static const guint8 sides[][4] = {
        [MW_TURN_MIRROR] = {MW_NORTH, MW_WEST, MW_SOUTH, MW_EAST},
        [MW_TURN_FLIP] = {MW_SOUTH, MW_EAST, MW_NORTH, MW_WEST},
        [MW_TURN_RIGHT] = {MW_EAST, MW_SOUTH, MW_WEST, MW_NORTH},
        [MW_TURN_LEFT] = {MW_WEST, MW_NORTH, MW_EAST, MW_SOUTH},
    };
    return side == MW_NO_SIDE ? side : sides[turn][side];
}

static MwSpot turn_in(MwTurn turn, const MwGrid *grid, MwSpot spot)
{
    return mw_turn_spot(turn, mw_spot_near((MwPoint){grid->columns, grid->rows}), spot);
}

/* A mirror image is listed backward, so that it still runs clockwise. */
static void add_cell(MwMeshDraft *draft, MwTurn turn, const MwGrid *grid, const MwMeshCell *cell)
{
    const gboolean mirrored = turn < MW_TURN_RIGHT;
    mw_mesh_draft_add_cell(draft, mw_turn_position(turn, grid, mw_grid_locate(grid, cell->cell)),
                           turn_in(turn, grid, cell->center));
    for (guint32 i = 0; i < cell->count; i++) {
        const guint32 index = mirrored ? cell->count - 1 - i : i;
        const MwMeshCorner *corner = mw_mesh_corner(grid->mesh, cell, index);
        mw_mesh_draft_add_corner(
            draft,
            (MwDraftCorner){
                turn_in(turn, grid,
                        mw_mesh_corner(grid->mesh, cell, mirrored ? index + 1 : index)->at),
                corner->beyond ? mw_turn_position(turn, grid, mw_grid_locate(grid, corner->beyond))
                               : MW_OUTSIDE,
                (guint8)mw_turn_side(turn, corner->side),
                (guint8)(mirrored && corner->via ? 100 - corner->via : corner->via)});
    }
    for (guint32 i = 0; i < cell->turns; i++)
        mw_mesh_draft_add_turn(draft, turn_in(turn, grid, mw_mesh_turn(grid->mesh, cell, i)->at),
                               mw_turn_side(turn, mw_mesh_turn(grid->mesh, cell, i)->side));
}

static void turn_notes(MwOutlineNotes *turned, MwTurn turn, const MwGrid *grid)
{
    const MwOutlineNotes *notes = &grid->mesh->notes;
    turned->lettered = notes->lettered;
    turned->painted = notes->painted;
    for (guint i = 0; i < G_N_ELEMENTS(notes->image); i++)
        turned->image[i] = turn_in(turn, grid, notes->image[i]);
    for (guint i = 0; i < notes->bridges->len; i++) {
        const GArray *ring = notes->bridges->pdata[i];
        g_ptr_array_add(turned->bridges, mw_polyline_new());
        for (guint k = 0; k < ring->len; k++)
            mw_polyline_add(
                turned->bridges->pdata[i],
                mw_spot_point(turn_in(turn, grid, mw_spot_near(mw_ring_point(ring, k)))));
    }
}

void mw_turn_mesh(MwTurn turn, const MwGrid *grid, MwMeshDraft *draft)
{
    turn_notes(&draft->notes, turn, grid);
    for (guint i = 0; i < grid->mesh->cells->len; i++)
        add_cell(draft, turn, grid, &g_array_index(grid->mesh->cells, MwMeshCell, i));
}
