/* Works out the planner's targets for a recipe: those of its level, adjusted for its age and its
 * task. */
#pragma once

#include "recipe.h"

/* `cells` counts those that the entry reaches. */
MwAims mw_recipe_aims(const MwRecipe *recipe, guint32 cells);
