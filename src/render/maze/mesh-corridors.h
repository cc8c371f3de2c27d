/* Draws a maze with a mesh as corridors, by subtracting thickened walls from its outline. */
#pragma once

#include "maze/maze.h"
#include "paint/path-builder.h"

/* Strokes their edges, or fills them if the path's pen has no width. */
void mw_trace_mesh_corridors(MwPath *path, const MwMaze *maze, double inset, MwRect area);
