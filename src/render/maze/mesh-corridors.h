/* The corridors of a maze that has a mesh: what is left of its outline beside thick walls. */
#pragma once

#include "maze/maze.h"
#include "paint/path-builder.h"

/* Strokes their edges, or fills them if the path's pen has no width. */
void mw_trace_mesh_corridors(MwPath *path, const MwMaze *maze, double inset, MwRect area);
