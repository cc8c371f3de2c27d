/* Works out what a recipe asks of the planner: the aims of its level, as its age and its task
 * change them. */
#pragma once

#include "recipe.h"

/* `cells` counts those that the entry reaches. */
MwAims mw_recipe_aims(const MwRecipe *recipe, guint32 cells);
