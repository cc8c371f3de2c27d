/* The lines of a maze within an area, each once, joined into the fewest strokes. */
#pragma once

#include "maze/maze.h"
#include "paint/path-builder.h"

/* The middle lines of the walls; for a tile maze, the frame around it. The outline of a mesh is not
 * among them. */
void mw_stroke_walls(MwPath *path, const MwMaze *maze, MwRect area);

/* A line along every passage. */
void mw_stroke_passages(MwPath *path, const MwMaze *maze, MwRect area);

/* Adds closed paths, to be filled, around the cells for which (byte & mask) == value. */
void mw_stroke_contours(MwPath *path, const MwGrid *grid, const guint8 *bytes, guint8 mask,
                        guint8 value, MwRect area);
