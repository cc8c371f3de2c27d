/* Tells the user which settings a recipe has lost as a side effect of changing others. */
#pragma once

#include "carrying/losses.h"
#include "recipe.h"

/* Returns a sentence that names the losses, and the settings that were given in `before` and are
 * gone from `after`; or NULL if there are none. `chosen` has the names of the settings that the
 * user has changed, which are no losses. */
char *mw_describe_dropped(MwLosses losses, const MwRecipe *before, const MwRecipe *after,
                          const char *const *chosen);
