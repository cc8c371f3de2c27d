/* On the tile grid, the way from an endpoint at the edge through the border to the floor. */
#pragma once

#include "maze/maze.h"

typedef struct {
    guint length;  /* the wall tiles to dig */
    guint touches; /* the floor tiles that its end touches: 0 leads nowhere, and 2 makes a loop */
} MwTunnel;

/* Plans a tunnel straight in from a side at the edge of the grid, up to the first tile that touches
 * floor. */
MwTunnel mw_tunnel_plan(const MwMaze *maze, MwEdge edge);

/* Makes the place's tile floor. If the place has a side, it also digs the tunnel, provided that
 * this reaches floor. */
void mw_tunnel_dig(MwMaze *maze, MwEdge place);

/* Fills the endpoint's tunnel if it is a bare hole in a solid border. */
void mw_tunnel_fill(MwMaze *maze, MwEnd end);
