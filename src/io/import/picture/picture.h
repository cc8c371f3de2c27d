/* Reads a maze of square cells or of tiles from a picture. docs/importing.md has the method. */
#pragma once

#include "maze.h"
#include "progress.h"

#include <cairo.h>

/* The picture is an ARGB32 surface. `size` has no columns unless the user has given it. A reading
 * that does not explain all of the maze's ink is refused. */
MwMaze *mw_import_picture(cairo_surface_t *picture, MwSize size, const MwProgress *progress,
                          GError **error);
