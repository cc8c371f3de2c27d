/* A maze drawn as corridors: the floor shrunk by an inset, which leaves space to show crossings. */
#pragma once

#include "maze/maze.h"
#include "paint/path-builder.h"

void mw_stroke_corridors(MwPath *path, const MwMaze *maze, double inset, MwRect area);
void mw_fill_corridors(MwPath *path, const MwMaze *maze, double inset, MwRect area);
