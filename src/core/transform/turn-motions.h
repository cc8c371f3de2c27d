/* The ways to mirror and rotate a grid, as motions that take its cells to cells. */
#pragma once

#include "geometry/motion.h"
#include "grid/grid.h"

typedef enum {
    MW_TURN_MIRROR, /* left to right */
    MW_TURN_FLIP,   /* top to bottom */
    MW_TURN_RIGHT,
    MW_TURN_LEFT,
    MW_TURN_HALF,
} MwTurn;

static inline gboolean mw_turn_is_quarter(MwTurn turn)
{
    return turn == MW_TURN_RIGHT || turn == MW_TURN_LEFT;
}

/* Returns the motion of a turn about the origin. The mirror axis of a circular grid is the radial
 * wall that is nearest to vertical. */
MwMotion mw_turn_motion(MwTurn turn, const MwGrid *grid);

/* Returns the cell of the lattice `to` that the motion puts exactly in the place of this one of
 * the lattice `from`, or MW_NO_CELL. */
MwCell mw_turn_cell(MwMotion motion, const MwGrid *from, const MwGrid *to, MwCell cell);

/* Returns the side of `image` that the motion makes of this one. */
guint mw_turn_side(MwMotion motion, const MwGrid *from, const MwGrid *to, MwEdge edge,
                   MwCell image);

#define MW_MAX_SHIFTS (MW_MAX_SIDES + 1)

/* A turned lattice may be out of step with `to`. This lists the slightly shifted motions that align
 * the two near a point, smallest shift first, and returns how many there are. */
guint mw_turn_fit(MwMotion motion, const MwGrid *from, const MwGrid *to, MwPoint near,
                  MwMotion fitted[MW_MAX_SHIFTS]);
