/* Finds the entry and the exit of a maze that has been read from a picture. */
#pragma once

#include "quad.h"
#include "sampling.h"

/* Makes the maze of the board. Its endpoints are two gaps in the border, or else two red or green
 * marks. Green is the entry, and without it the one that comes first. */
MwMaze *mw_make_maze_with_ends(const MwSampling *sampling, const MwInkPlane *upright,
                               const MwQuad *quad, cairo_surface_t *picture, GError **error);
