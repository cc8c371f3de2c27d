/* Lays down what is fixed before a maze is carved: locks, a route, false paths, a room, endpoints
 * and crossings. A pin is a side that generating must leave as it is. */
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

/* Adds the pins to the blank maze. Several entries or exits are placed differently for each
 * `attempt`. */
gboolean mw_pins_lay(MwPins *pins, const MwBlankMaze *blank, const MwRecipe *recipe,
                     const MwMaze *pattern, guint attempt, const MwProgress *progress,
                     GError **error);

/* Opens the loops that the recipe asks for. They never bypass a drawn route, and shorten a planned
 * solution as little as possible. */
gboolean mw_pins_open_loops(const MwPins *pins, MwMaze *maze, const MwProgress *progress,
                            GError **error);

/* An endpoint whose place is `farthest` or `none` has a temporary position while the maze is made.
 * These move the former to its final place, and remove the latter. */
gboolean mw_pins_place_farthest(const MwPins *pins, MwMaze *maze, const MwProgress *progress,
                                GError **error);
void mw_pins_remove_unwanted_ends(const MwPins *pins, MwMaze *maze);

/* Removes the temporary locks from a finished maze. Only the pattern's own locks stay, and those of
 * the false paths. */
void mw_pins_release(MwMaze *maze, const MwMaze *pattern);
