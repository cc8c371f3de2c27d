/* Puts the entry and the exit where they are asked for. */
#pragma once

#include "place.h"
#include "progress.h"

/* Which tiles of a tile maze may be picked for a named place, such as "top". */
typedef enum {
    MW_TILES_FLOOR, /* floor, or a tunnel from the edge to it */
    MW_TILES_ANY,   /* the maze is still to be carved */
    MW_TILES_ROOMS, /* still to be carved, in line with rooms at odd coordinates */
} MwTilePicks;

/* Chooses the endpoints without changing the maze. The place `farthest` needs a carved maze. */
gboolean mw_endpoints_choose(const MwMaze *maze, const MwPlace places[MW_ENDS], MwTilePicks tiles,
                             guint64 seed, MwEdge ends[MW_ENDS], const MwProgress *progress,
                             GError **error);

/* Moves an endpoint. On the tile grid it becomes floor, with a tunnel to the floor if it is at the
 * edge, and its old hole in a solid border is filled. */
void mw_endpoint_move(MwMaze *maze, MwEnd end, MwEdge place);

/* Chooses both endpoints and moves them there. If a given cell is invalid, neither moves. */
gboolean mw_endpoints_place(MwMaze *maze, const MwPlace places[MW_ENDS], guint64 seed,
                            const MwProgress *progress, GError **error);
