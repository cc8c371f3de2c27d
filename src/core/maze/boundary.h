/* The outer boundary of a maze: the sides in which a gap would lead to the outside. */
#pragma once

#include "maze.h"

typedef struct {
    GArray *edges; /* of MwEdge; on the tile grid, the sides along the edge of the grid */
    MwRect bounds;
    /* on a mesh, a double for each edge: from 0 where the outline is smooth to 4 at a tip or
     * notch */
    GArray *roughness;
} MwBoundary;

/* Follows the outline, in time proportional to its length. The maze must have floor. */
MwBoundary mw_boundary_trace(const MwMaze *maze);
void mw_boundary_clear(MwBoundary *boundary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwBoundary, mw_boundary_clear)

/* Returns the bounding box of all floor cells or, for a tile maze, of the whole grid. */
MwRect mw_floor_bounds(const MwMaze *maze);

/* Whether the cell is part of the maze: floor or, for tiles, any tile of the grid. */
gboolean mw_maze_includes(const MwMaze *maze, MwCell cell);

/* Whether the side could be a gap: it has solid behind it or, for tiles, the edge of the grid. */
gboolean mw_side_can_be_gap(const MwMaze *maze, MwEdge edge);

/* The nearest side within reach that could be a gap in the border, or MW_NO_EDGE. */
MwEdge mw_gap_near(const MwMaze *maze, MwPoint point, double reach);

/* The nearest floor cell within reach that is not set in `taken`, which may be NULL; or MW_NO_CELL.
 */
MwCell mw_floor_near(const MwMaze *maze, MwPoint point, double reach, const guint8 *taken);

gboolean mw_side_faces_picture(const MwMaze *maze, MwEdge edge);

/* Whether the point is on the maze: on floor or, for tiles, anywhere on the grid. */
gboolean mw_maze_covers(const MwMaze *maze, MwPoint point);

/* Returns the free space outside a side: how far, up to `wanted`, a strip of this half-width can
 * extend before it meets the maze again. */
double mw_room_outside(const MwMaze *maze, MwEdge edge, double half_width, double wanted);
