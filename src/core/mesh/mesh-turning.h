/* Mirrors and rotates a square grid, with its mesh if it has one. */
#pragma once

#include "mesh-draft.h"

typedef enum {
    MW_TURN_MIRROR, /* left to right */
    MW_TURN_FLIP,   /* top to bottom */
    MW_TURN_RIGHT,
    MW_TURN_LEFT,
} MwTurn;

/* Returns where a point goes, in a rectangle from the origin to `far`. */
MwSpot mw_turn_spot(MwTurn turn, MwSpot far, MwSpot spot);
MwPosition mw_turn_position(MwTurn turn, const MwGrid *grid, MwPosition position);
/* MW_NO_SIDE stays as it is. */
guint mw_turn_side(MwTurn turn, guint side);

/* Adds the turned mesh to an empty draft. */
void mw_turn_mesh(MwTurn turn, const MwGrid *grid, MwMeshDraft *draft);
