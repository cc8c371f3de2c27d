/* Reads the groups of a saved maze that hold its layer. docs/formats.md describes them. */
#pragma once

#include "maze/maze.h"

#define MW_MZW_LAYER_GROUP "Layer"
#define MW_MZW_IMAGE_GROUP "Images"

/* The names of the kinds of item. */
const MwChoice *mw_mzw_item_choice(guint index);

/* The maze needs only its grid. Whether the items suit its cells is checked apart. */
gboolean mw_mzw_read_layer(GKeyFile *file, int version, MwMaze *maze, GError **error);
gboolean mw_mzw_check_layer(const MwMaze *maze, GError **error);
