/* The middle lines of a maze's walls and ways as polylines, and the room between them. All lengths
 * are in cell pitches. */
#pragma once

#include "maze/maze.h"
#include "paint/flat-painter.h"

/* Returns a painter that records all of an area, with curves off by no more than `tolerance`. */
MwFlatPainter mw_area_recorder(MwRect area, double tolerance, GPtrArray *polylines);

/* With the border. */
GPtrArray *mw_trace_walls(const MwMaze *maze, MwRect area, double tolerance);
/* The border as it would be without gaps. */
GPtrArray *mw_trace_rim(const MwMaze *maze, double tolerance);

/* Returns the shortest distance from wall to wall across any passage, and at most 1. */
double mw_measure_narrowest_door(const MwMaze *maze);
