/* Works out where the cells and sides of a grid go when it is mirrored or rotated, and builds the
 * turned mesh. */
#pragma once

#include "mesh-draft.h"
#include "transform/turn-motions.h"

typedef struct {
    const MwGrid *from;
    MwMotion motion;
    MwGrid *lattice;            /* the target; NULL for a free-form grid */
    MwPosition *positions;      /* for a free-form grid, the new position of each cell */
    guint8 sides[MW_MAX_SIDES]; /* the new number of each side, if all cells are congruent */
} MwTurning;

/* The result turns about the origin. The caller must shift its motion, and then either set its
 * lattice or call mw_turning_renumber(). */
MwTurning mw_turning_new(const MwGrid *from, MwTurn turn);
void mw_turning_clear(MwTurning *turning);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwTurning, mw_turning_clear)

/* Numbers the cells of a free-form grid anew, by where the motion takes them. */
void mw_turning_renumber(MwTurning *turning, guint rows);

/* Returns MW_OUTSIDE for a cell that has no place. */
MwPosition mw_turning_position(const MwTurning *turning, MwCell cell);

/* MW_NO_SIDE stays as it is, and so do the sides of a free-form cell. */
guint mw_turning_side(const MwTurning *turning, MwCell cell, guint side);

/* Adds the turned mesh to an empty draft. */
void mw_turn_mesh(const MwTurning *turning, MwMeshDraft *draft);
