/* The true outline of a maze that has a mesh. */
#pragma once

#include "maze/maze.h"
#include "paint/path-builder.h"

/* Strokes the bridges of the outline, or all the rest, except at open gaps. A wide pen is moved
 * outward, so that it takes no more from the passages than the usual one. */
void mw_stroke_border(MwPath *path, const MwMaze *maze, gboolean bridges, MwRect area);
/* Returns how far out of the outline the ink of such a pen reaches. */
double mw_border_overhang(const MwGrid *grid, double width);

/* Closed contours, to be filled. Those of a text leave out the bridges between its letters. */
void mw_fill_outline(MwPath *path, const MwMesh *mesh, MwRect area);
