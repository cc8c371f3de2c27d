/* A draft is an unchecked mesh, as it comes from the cutter, a rotation or a file. It lists cells
 * by column and row, in any order. */
#pragma once

#include "geometry/motion.h"
#include "mesh.h"

#define MW_OUTSIDE ((MwPosition){-1, -1})

typedef struct {
    MwSpot at;
    MwPosition beyond; /* or MW_OUTSIDE */
    guint8 side, via;  /* as in MwMeshCorner */
} MwDraftCorner;

typedef struct {
    MwPosition position;
    MwSpot center;
    guint32 first, count, turns;
} MwDraftCell;

struct MwMeshDraft {
    GArray *cells, *corners;
    MwOutlineNotes notes;
    GError *error; /* set when memory runs out; nothing more is added after that */
};

MwMeshDraft mw_mesh_draft_new(void);
void mw_mesh_draft_clear(MwMeshDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwMeshDraft, mw_mesh_draft_clear)

void mw_mesh_draft_set_notes(MwMeshDraft *draft, const MwOutlineNotes *notes);
/* Writes the transformed notes to `moved`, whose list of bridges must be empty. A moved outline
 * counts as edited by hand. */
void mw_outline_notes_move(const MwOutlineNotes *notes, MwMotion motion, MwOutlineNotes *moved);

/* Starts a cell. Add its corners next, in clockwise order. */
void mw_mesh_draft_add_cell(MwMeshDraft *draft, MwPosition position, MwSpot center);
void mw_mesh_draft_add_corner(MwMeshDraft *draft, MwDraftCorner corner);
/* Adds a bend of the path from the last cell's centre to a side. Add all its corners first. */
void mw_mesh_draft_add_turn(MwMeshDraft *draft, MwSpot at, guint side);

/* These two make a grid from a draft, and fail if its cells do not fit together. In `bytes`, the
 * lattice cells outside the outline have MW_MESH_OUTSIDE. */
MwGrid *mw_grid_new_cut(MwGrid *lattice, const guint8 *bytes, MwMeshDraft *draft, GError **error);
MwGrid *mw_grid_new_free_form(MwGridKind kind, MwSize size, MwMeshDraft *draft, GError **error);
