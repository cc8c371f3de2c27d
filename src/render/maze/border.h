/* Draws the smooth outline of a maze whose grid has a mesh. */
#pragma once

#include "maze/maze.h"
#include "paint/path-builder.h"

/* Strokes the outline except at open gaps: with `bridges` only the parts that join its islands, and
 * otherwise the rest. A wide pen is shifted outward so that it does not narrow the passages. */
void mw_stroke_border(MwPath *path, const MwMaze *maze, gboolean bridges, MwRect area);
/* Returns how far out of the outline the ink of such a pen reaches. */
double mw_border_overhang(const MwGrid *grid, double width);

/* Adds the outline as closed paths to fill. For a text, the bridges between letters are left
 * out. */
void mw_fill_outline(MwPath *path, const MwMesh *mesh, MwRect area);
