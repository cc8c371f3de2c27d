/* Deliberate loops, made by opening dead ends. */
#pragma once

#include "maze/maze.h"
#include "random.h"
#include "symmetry.h"

/* A loop between two different wrong ways lets the solver skip the part of the solution that lies
 * between them. This says which such short cuts are allowed. */
typedef enum {
    MW_SHORT_CUTS_ANY,
    MW_SHORT_CUTS_SMALLEST, /* only as long as it takes to remove enough dead ends */
    MW_SHORT_CUTS_NONE,     /* even if that leaves more dead ends than were asked for */
} MwShortCuts;

/* Opens walls until this share of the dead ends is gone. Unless any short cut is allowed, the maze
 * must have an entry. */
gboolean mw_open_dead_ends(MwMaze *maze, guint percent, MwShortCuts short_cuts,
                           const MwSymmetry *symmetry, MwRandom *random, const MwProgress *progress,
                           GError **error);
