/* Reads the groups of a saved maze that hold its layer. docs/formats.md describes them. */
#pragma once

#include "maze/maze.h"

#define MW_MZW_LAYER_GROUP "Layer"
#define MW_MZW_IMAGE_GROUP "Images"

/* The names of the kinds of item. */
const MwChoice *mw_mzw_item_choice(guint index);

/* Reads the items of the layer. Only the maze's grid is used, so call mw_mzw_check_layer()
 * afterwards to check the items against the cells. */
gboolean mw_mzw_read_layer(GKeyFile *file, int version, MwMaze *maze, GError **error);
gboolean mw_mzw_check_layer(const MwMaze *maze, GError **error);
