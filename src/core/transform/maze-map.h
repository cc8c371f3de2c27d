/* A map between the cells and sides of two mazes. Turning, resizing, painting an outline and
 * changing the grid each build one, and then move walls, locks, endpoints and the layer through it.
 *
 * The map is an affine motion of the plane: an old cell goes to the new cell that lies where the
 * motion puts its centre. Turns and resizes match cells one to one, and so can skip the
 * geometry. */
#pragma once

#include "geometry/motion.h"
#include "maze/maze.h"
#include "mesh/mesh-turning.h"

typedef struct {
    const MwMaze *from;
    MwMaze *to;
    MwMotion motion;
    const MwCell *sources;    /* optional: the result of mw_map_source() for each cell of `to` */
    const MwTurning *turning; /* set for a turn, where it gives the new number of each side */
    gboolean keeps_positions; /* set for a resize: columns, rows and sides keep their numbers */
} MwMazeMap;

/* Returns the old cell that lay where this new one does, or MW_NO_CELL. */
MwCell mw_map_source(const MwMazeMap *map, MwCell cell);

/* Returns the new cell that lies where this old one did, or MW_NO_CELL. It may be solid. */
MwCell mw_map_target(const MwMazeMap *map, MwCell cell);

/* Returns the bit set of the sides of the new `cell` that a side of its source has become. */
guint mw_map_sides(const MwMazeMap *map, MwEdge old, MwCell cell);

/* Returns the new floor cell that is nearest to an old cell and is not set in `taken`, which may be
 * NULL. Returns MW_NO_CELL if none is near. */
MwCell mw_map_nearest_floor(const MwMazeMap *map, MwCell cell, const guint8 *taken);

/* Returns the new place of an endpoint, or MW_NO_EDGE if none is near. An opening in the border
 * stays in the border, and an endpoint inside the maze stays inside. */
MwEdge mw_map_endpoint(const MwMazeMap *map, MwEdge place);

/* Returns a path of neighbouring new cells that follows the old `cells`. After its first cell it
 * avoids those that are `taken`, and it ends early if they block it. It may visit a cell twice. */
MwCellList *mw_map_path(const MwMazeMap *map, const MwCellList *cells, const guint8 *taken,
                        GError **error);

/* Wherever a path returns to a cell, removes the loop between the two visits. */
void mw_erase_loops(MwCellList *path);
