/* A route is a solution that the user draws first, and that the maze is then generated round. */
#pragma once

#include "maze/maze.h"

/* Checks only that the text is a list of at least two "COLUMN,ROW". */
gboolean mw_route_check_text(const char *text, GError **error);

/* Returns the cells through all the waypoints of the text, with straight runs between them. Where
 * the route crosses itself on a weave, the cell is listed twice. */
MwCellList *mw_route_trace(const MwMaze *maze, const char *text, GError **error);
char *mw_route_format(const MwGrid *grid, const MwCellList *cells);

/* The side of `from` that has `to` behind it, or MW_NO_EDGE. */
MwEdge mw_route_side_between(const MwGrid *grid, MwCell from, MwCell to);

/* Opens and locks the passages along the cells. */
gboolean mw_route_pin(MwMaze *maze, const MwCellList *cells, GError **error);

/* Appends a shortest path from `start`, which is left out, to `goal`. It ignores walls, and avoids
 * the cells that are set in `used`, which may be NULL. If there is no path, it appends only the
 * goal. */
gboolean mw_route_walk(const MwMaze *maze, MwCell start, MwCell goal, const guint8 *used,
                       MwCellList *cells, GError **error);
