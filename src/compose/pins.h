/* Whatever must be in a maze before it is carved: locks, a route, false paths, a room, endpoints
 * and crossings. */
#pragma once

#include "blank-maze.h"

typedef struct {
    const MwRecipe *recipe;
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

/* Opens the loops of the recipe. They leave a drawn route the one way, and shorten a planned
 * solution as little as they can. */
gboolean mw_pins_open_loops(const MwPins *pins, MwMaze *maze, const MwProgress *progress,
                            GError **error);

/* An endpoint whose place is `farthest` or `none` has a stand-in while the maze is made. The first
 * of these moves such endpoints to their places, and the second removes the others. */
gboolean mw_pins_place_farthest(const MwPins *pins, MwMaze *maze, const MwProgress *progress,
                                GError **error);
void mw_pins_remove_unwanted_ends(const MwPins *pins, MwMaze *maze);

/* Leaves a finished maze with only the pattern's own locks, and those of its false paths. */
void mw_pins_release(MwMaze *maze, const MwMaze *pattern);
