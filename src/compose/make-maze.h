/* From a recipe to a finished maze. */
#pragma once

#include "recipe.h"

/* The recipe must have a seed. With a `pattern`, the maze takes that one's grid, outline, locks and
 * layer instead of the recipe's grid, size and shape. */
MwMaze *mw_make_maze(const MwRecipe *recipe, const MwMaze *pattern, const MwProgress *progress,
                     GError **error);

/* Returns a maze with the pattern's outline and endpoints. It has all its walls or, if `open`, only
 * the border. */
MwMaze *mw_make_uniform(const MwMaze *pattern, gboolean open, GError **error);

/* Like mw_make_maze(), for a size that the user did not choose. The maze is made larger if its task
 * or its entries need that. */
MwMaze *mw_make_maze_of_about(const MwRecipe *recipe, const MwProgress *progress, GError **error);
