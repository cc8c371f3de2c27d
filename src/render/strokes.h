/* The lines of a maze within an area, each once, joined into the fewest strokes. */
#pragma once

#include "maze.h"
#include "path.h"

/* The middle lines of the walls; for a tile maze, the frame around it. */
void mw_stroke_walls(MwPath *path, const MwMaze *maze, MwRect area);

/* Whether it is a tile maze that needs no frame: its edge has only wall tiles and gaps. */
gboolean mw_maze_is_walled_by_tiles(const MwMaze *maze);

/* A line along every passage. */
void mw_stroke_passages(MwPath *path, const MwMaze *maze, MwRect area);

/* Closed contours, to be filled, of the cells whose byte masked by `mask` is `value`. */
void mw_stroke_contours(MwPath *path, const MwGrid *grid, const guint8 *bytes, guint8 mask,
                        guint8 value, MwRect area);

/* The points, after the cell's own, by which a way passes through this side. Returns their number.
 */
guint mw_way_points(const MwGrid *grid, MwEdge edge, MwPoint points[2]);
