/* The outer boundary of a maze: the sides where an opening leads to the open paper. */
#pragma once

#include "maze.h"

typedef struct {
    GArray *edges; /* of MwEdge. On the tile grid, the edge of the grid, whatever the tiles are */
    MwRect bounds;
    GArray *roughness; /* on a mesh, a double for each edge: 0 where the outline is calm, up to 4 */
} MwBoundary;

/* Follows the outline, in time proportional to its length. The maze must have floor. */
MwBoundary mw_boundary_trace(const MwMaze *maze);
void mw_boundary_clear(MwBoundary *boundary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwBoundary, mw_boundary_clear)

/* The area of all the floor, whether or not it is in one piece; of the whole grid for tiles. */
MwRect mw_floor_bounds(const MwMaze *maze);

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

/* How far, up to `wanted`, a strip of this half-width can run out from the side before it comes
 * near the maze again. */
double mw_room_outside(const MwMaze *maze, MwEdge edge, double half_width, double wanted);
