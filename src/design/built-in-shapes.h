/* The built-in outlines. */
#pragma once

#include "choice.h"

#define MW_SHAPE_NONE 0U

const MwChoice *mw_shape_choice(guint index);

/* The outline in a box of about 100 units, as absolute commands: "M x y", "L x y",
 * "C x y x y x y", "O x y radius" for a disc, and "H x y radius" for a round hole. */
const char *mw_shape_path(guint index);

/* Returns the holes, as a path, that replace the round ones when the edge is smooth; or NULL if the
 * shape has no others. */
const char *mw_shape_fine_holes(guint index);
