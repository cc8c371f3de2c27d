/* An open room in the middle of a maze. */
#pragma once

#include "random.h"
#include "symmetry.h"

#define MW_MAX_ROOM_DOORS 12U

/* Adds a room `across` cells wide to the layer. It grows as far as the symmetry needs. */
gboolean mw_room_add(MwMaze *maze, guint across, const MwSymmetry *symmetry, GError **error);

/* Opens and locks the walls within the maze's room, if it has one. The maze must allow locks. */
void mw_room_pin(MwMaze *maze);

/* Refuses a route that leaves the room and comes back, as the room would be a short cut for it. */
gboolean mw_room_check_route(const MwMaze *maze, const MwCellList *route, GError **error);

/* Locks the walls round the room, with this many doors among them, evenly spread. Those that the
 * route passes, which may be NULL, count among them. */
gboolean mw_room_pin_doors(MwMaze *maze, guint doors, MwPoint first_way, const MwCellList *route,
                           GError **error);

/* Returns the loops that lie wholly within the room. */
guint32 mw_room_count_loops(const MwMaze *maze);
