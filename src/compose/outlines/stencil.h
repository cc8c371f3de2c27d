/* A stencil: a built-in shape, a text or an image, ready to be cut out of a grid. */
#pragma once

#include "image/image.h"
#include "recipe.h"

typedef struct MwStencil MwStencil;

/* For the recipe's shape or its hidden picture; it must have one. */
MwStencil *mw_stencil_new(const MwRecipe *recipe, GError **error);
void mw_stencil_free(MwStencil *stencil);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwStencil, mw_stencil_free)

/* A width and height, in cell pitches, at which it is easy to recognise: the longer is about
 * `detail` times what suits a page, but letters never get too coarse to read. */
MwPoint mw_stencil_natural_extent(const MwStencil *stencil, double detail);

/* Sets a text in this many lines at most, of about equal length. It breaks between words, or else
 * with `within_words` between any letters. Returns FALSE for a stencil that is no text. */
gboolean mw_stencil_break_lines(MwStencil *stencil, guint lines, gboolean within_words);

/* Fits it, in its own proportions, into an uncarved maze less `margin` all round, and makes solid
 * what lies outside. Specks are dropped and islands are bridged. */
gboolean mw_stencil_cut(const MwStencil *stencil, MwMaze *maze, double margin,
                        const MwProgress *progress, GError **error);
