/* Records the centre lines of a maze's walls as polylines, and measures the space between them. All
 * lengths are in cell pitches. */
#pragma once

#include "maze/maze.h"
#include "paint/flat-painter.h"

/* Returns a painter that records all of an area, with curves off by no more than `tolerance`. */
MwFlatPainter mw_area_recorder(MwRect area, double tolerance, GPtrArray *polylines);

/* Returns the centre lines of the walls in the area, including the border. */
GPtrArray *mw_trace_walls(const MwMaze *maze, MwRect area, double tolerance);
/* Returns the border as it would be without gaps. */
GPtrArray *mw_trace_rim(const MwMaze *maze, double tolerance);

/* Returns the shortest distance from wall to wall across any passage, and at most 1. */
double mw_measure_narrowest_door(const MwMaze *maze);
