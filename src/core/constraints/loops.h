/* Deliberate loops, made by opening dead ends. */
#pragma once

#include "maze/maze.h"
#include "random.h"
#include "symmetry.h"

/* A loop between two different wrong ways lets the solver skip the part of the solution that lies
 * between them. This says which such short cuts are allowed. */
typedef enum {
    MW_SHORT_CUTS_ANY,
    MW_SHORT_CUTS_SMALLEST, /* as short as possible while removing enough dead ends */
    MW_SHORT_CUTS_NONE,     /* even if that leaves more dead ends than were asked for */
} MwShortCuts;

/* Opens walls until `percent` of the dead ends are gone. The maze must have an entry, unless
 * `short_cuts` is MW_SHORT_CUTS_ANY. */
gboolean mw_open_dead_ends(MwMaze *maze, guint percent, MwShortCuts short_cuts,
                           const MwSymmetry *symmetry, MwRandom *random, const MwProgress *progress,
                           GError **error);
