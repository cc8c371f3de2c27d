/* Makes grids whose cells are clipped to a smooth outline, and the free-form grids. */
#pragma once

#include "fitting.h"
#include "geometry/region.h"
#include "mesh/mesh.h"
#include "recipe.h"

/* Makes the grid of a recipe that has an outline. The size may be automatic; one that is too small
 * for the outline is enlarged. */
MwGrid *mw_smooth_grid_new(const MwRecipe *recipe, MwSize size, const MwProgress *progress,
                           GError **error);

/* Cuts the recipe's grid, at this size, to an outline given in the grid's coordinates. Specks are
 * dropped, islands bridged and necks widened. `outline` and `notes` may be NULL for a whole
 * free-form grid. */
MwGrid *mw_smooth_grid_cut(const MwRecipe *recipe, MwSize size, const MwRegion *outline,
                           const MwOutlineNotes *notes, const MwProgress *progress, GError **error);

/* Returns the recipe's outline as it lies in a grid with these bounds, or NULL if that fails. */
MwRegion *mw_smooth_grid_outline(const MwRecipe *recipe, MwRect bounds);
