/* Carries an outline that was painted or turned to a grid of another size or kind. */
#pragma once

#include "design.h"
#include "progress.h"

/* Whether the outline differs from the one that the recipe makes. */
gboolean mw_design_has_own_outline(const MwDesign *design, const MwProgress *progress);

/* Returns a blank maze for the recipe, in the design's outline and the size of `grid`. The outline
 * keeps its proportions if the recipe has a shape. */
MwMaze *mw_carry_outline(const MwDesign *design, const MwRecipe *recipe, const MwGrid *grid,
                         const MwProgress *progress, GError **error);
