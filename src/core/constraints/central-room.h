/* An open room in the middle of a maze. */
#pragma once

#include "random.h"
#include "symmetry.h"

#define MW_MAX_ROOM_DOORS 12U

/* Adds a room `across` cells wide to the layer, and enlarges it if the symmetry needs that. */
gboolean mw_room_add(MwMaze *maze, guint across, const MwSymmetry *symmetry, GError **error);

/* Opens and locks the walls inside the maze's room, if it has one. Call mw_maze_allow_locks()
 * first. */
void mw_room_pin(MwMaze *maze);

/* Refuses a route that leaves the room and comes back, as the room would be a short cut for it. */
gboolean mw_room_check_route(const MwMaze *maze, const MwCellList *route, GError **error);

/* Locks the walls round the room, and opens `doors` of them, evenly spread from the direction
 * `first_way`. Places where the route crosses the wall count as doors. `route` may be NULL. */
gboolean mw_room_pin_doors(MwMaze *maze, guint doors, MwPoint first_way, const MwCellList *route,
                           GError **error);

/* Returns the loops that lie wholly within the room. */
guint32 mw_room_count_loops(const MwMaze *maze);
