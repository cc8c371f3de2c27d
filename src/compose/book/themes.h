/* Themes for a children's book. Each pairs a start, a goal, a shape, a title and a line of story.
 */
#pragma once

#include "design.h"

/* Applies the theme number `turn`, which wraps round, to those settings that the design leaves
 * empty. The theme's shape is used only with `shaped`. */
void mw_theme_apply(guint turn, gboolean shaped, MwDesign *design);

/* Returns the first theme from `turn` on that none of the puzzles uses, after skipping `skipped`
 * such themes. If too few are unused, it returns a used one. */
guint mw_theme_find_unused(guint turn, guint skipped, const GPtrArray *puzzles);
