/* A mesh as it is cut, turned or read from a file: cells by column and row, in any order and not
 * yet checked. */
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
    GError *error; /* a lack of memory, after which nothing more is added */
};

MwMeshDraft mw_mesh_draft_new(void);
void mw_mesh_draft_clear(MwMeshDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwMeshDraft, mw_mesh_draft_clear)

void mw_mesh_draft_set_notes(MwMeshDraft *draft, const MwOutlineNotes *notes);
/* Sets `moved`, whose list of bridges is empty. An outline that was moved counts as painted. */
void mw_outline_notes_move(const MwOutlineNotes *notes, MwMotion motion, MwOutlineNotes *moved);

/* The cell's corners follow, clockwise. */
void mw_mesh_draft_add_cell(MwMeshDraft *draft, MwPosition position, MwSpot center);
void mw_mesh_draft_add_corner(MwMeshDraft *draft, MwDraftCorner corner);
/* Its turns follow its corners. */
void mw_mesh_draft_add_turn(MwMeshDraft *draft, MwSpot at, guint side);

/* Each of these refuses a draft whose cells do not fit together. The lattice's cells that are
 * outside have MW_MESH_OUTSIDE in their byte. */
MwGrid *mw_grid_new_cut(MwGrid *lattice, const guint8 *bytes, MwMeshDraft *draft, GError **error);
MwGrid *mw_grid_new_free_form(MwGridKind kind, MwSize size, MwMeshDraft *draft, GError **error);
