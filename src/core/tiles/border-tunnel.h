/* On the tile grid, the way from an endpoint at the edge through the border to the floor. */
#pragma once

#include "maze/maze.h"

typedef struct {
    guint length;  /* the wall tiles to dig */
    guint touches; /* floor tiles at its end: with none it leads nowhere, and two make a loop */
} MwTunnel;

/* Straight in from a side of the grid, up to the first tile that touches floor. */
MwTunnel mw_tunnel_plan(const MwMaze *maze, MwEdge edge);

/* Makes floor of the place's tile and, if the place has a side, of a tunnel that leads somewhere.
 */
void mw_tunnel_dig(MwMaze *maze, MwEdge place);

/* Fills the endpoint's tunnel if it is a bare hole in a solid border. */
void mw_tunnel_fill(MwMaze *maze, MwEnd end);
