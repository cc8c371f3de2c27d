/* Reads a maze of square cells or of tiles from a picture, which is an ARGB32 surface.
 * docs/importing.md has the method. */
#pragma once

#include "maze/maze.h"
#include "quad.h"

/* Where in the picture a maze is, to the outside of its border, and its cells or tiles. */
typedef struct {
    MwQuad quad;
    MwSize size;
} MwPictureGuess;

typedef struct {
    MwMaze *maze; /* NULL if none fits */
    MwPictureGuess guess;
    /* These are in the unit square that the quad shows. */
    MwRect area;    /* of the maze's grid */
    GArray *doubts; /* the MwPoint of each place that the reading does not explain */
} MwPictureReading;

void mw_picture_reading_clear(MwPictureReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwPictureReading, mw_picture_reading_clear)

/* `size` has no columns unless the user has given it. A reading that does not explain all of the
 * maze's ink is refused with MW_ERROR_UNREADABLE; `reading` then has the nearest miss, if any. */
gboolean mw_import_picture(cairo_surface_t *picture, MwSize size, MwPictureReading *reading,
                           const MwProgress *progress, GError **error);

/* Gives the reading with the fewest doubts for what the user has said. */
gboolean mw_import_picture_at(cairo_surface_t *picture, MwPictureGuess guess,
                              MwPictureReading *reading, const MwProgress *progress,
                              GError **error);
