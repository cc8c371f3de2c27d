/* Moves walls, locks and endpoints through a map. The new maze of the map must have its outline and
 * nothing else, and the old one must have no layer. */
#pragma once

#include "maze-map.h"
#include "progress.h"

/* Copies passages, crossings and locks wherever there are still cells for them, and leaves the
 * openings of the endpoints closed. The map must have its `sources`. */
gboolean mw_transfer_walls(const MwMazeMap *map, GError **error);

typedef struct {
    /* Returns the new place of an endpoint, or MW_NO_EDGE. The default is mw_map_endpoint(). */
    MwEdge (*find_end)(const MwMazeMap *map, MwEnd end);
    gboolean makes_perfect; /* even if the old maze was not */
    guint64 seed;
} MwTransfer;

/* Copies the walls, places the endpoints, and mends the new maze: it is connected if the old one
 * was, and perfect if that was. An endpoint that finds no place gets a default opening. */
gboolean mw_transfer_maze(MwMazeMap map, MwTransfer transfer, const MwProgress *progress,
                          GError **error);
