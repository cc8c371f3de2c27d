/* Chooses the size of the grid for a silhouette, and places the silhouette on that grid. Smooth
 * outlines, stepped outlines and hidden pictures all share these rules. */
#pragma once

#include "paint/painter.h"
#include "silhouette.h"

/* A hidden picture is sampled on a grid of half the maze's size. It keeps this many cells of that
 * grid free on each side. */
#define MW_PICTURE_MARGIN 1.5

/* Traces the recipe's outline or hidden picture, and breaks a text into lines that suit `size`.
 * An automatic size, with 0 columns, is replaced by one at which the silhouette is easy to
 * recognise. If strokes would be too thin, a given size is enlarged too, but only for a smooth
 * outline or a text with an age. */
gboolean mw_fit_outline(MwSilhouette *silhouette, const MwRecipe *recipe, MwSize *size,
                        GError **error);

/* Returns the transform that centres the silhouette in `bounds` and makes it as large as fits. */
MwTransform mw_fit_transform(const MwSilhouette *silhouette, const MwGridType *type, MwRect bounds);

/* Gives the bounds that a grid of this kind and size has, without making its cells. */
gboolean mw_find_grid_bounds(MwGridKind kind, MwSize size, MwRect *bounds, GError **error);

MwSize mw_size_enlarged(MwSize size, double factor);

/* Returns 0 for the youngest age, rising to 1 for older children and for a recipe without an age.
 */
double mw_recipe_maturity(const MwRecipe *recipe);
