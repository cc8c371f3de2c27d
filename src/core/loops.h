/* Deliberate loops, made by opening dead ends. */
#pragma once

#include "maze.h"
#include "random.h"
#include "symmetry.h"

/* Opens walls until this share of the dead ends is gone. */
gboolean mw_open_dead_ends(MwMaze *maze, guint percent, const MwSymmetry *symmetry,
                           MwRandom *random, const MwProgress *progress, GError **error);
