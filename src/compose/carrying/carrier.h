/* The state of carrying a design over to a new maze, which carry-layer.h and carry-locks.h share.
 */
#pragma once

#include "design.h"
#include "losses.h"
#include "transform/maze-map.h"

typedef struct {
    MwMazeMap map;
    MwDesign *design; /* the new design; its maze is `map.to`, and must be writable */
    MwLosses losses;
} MwCarrier;
