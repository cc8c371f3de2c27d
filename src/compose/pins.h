/* Whatever must be in a maze before it is carved: locks, a route, false paths, a room, endpoints
 * and crossings. */
#pragma once

#include "blank-maze.h"

typedef struct {
    MwMaze
        *maze; /* the blank maze, with the pinned sides and the endpoints, but without their gaps */
    gboolean any;
    MwPlace places[MW_ENDS];
    MwSymmetry symmetry;
} MwPins;

/* Lays them into the blank maze. Several entries or exits lie differently at each `attempt`. */
gboolean mw_pins_lay(MwPins *pins, const MwBlankMaze *blank, const MwRecipe *recipe,
                     const MwMaze *pattern, guint attempt, const MwProgress *progress,
                     GError **error);

/* Leaves a finished maze with only the pattern's own locks, and those of its false paths. */
void mw_pins_release(MwMaze *maze, const MwMaze *pattern);
