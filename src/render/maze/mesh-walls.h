/* Draws the inner walls of the cells that have their own polygon in a mesh. */
#pragma once

#include "maze/maze.h"
#include "paint/path-builder.h"

/* Strokes those in the area, each once. Short fixed walls that end in the open are left out. */
void mw_stroke_mesh_walls(MwPath *path, const MwMaze *maze, MwRect area);
