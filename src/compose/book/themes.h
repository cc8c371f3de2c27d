/* Themes for a children's book. Each pairs a start, a goal, a shape, a title and a line of story.
 */
#pragma once

#include "design.h"

/* Gives the design what it lacks of the theme whose turn it is. They repeat after the last. */
void mw_theme_apply(guint turn, gboolean shaped, MwDesign *design);

/* Returns a turn from this one on, for a maze that is added to these puzzles after `skipped`
 * others. Themes that none of them has come first. */
guint mw_theme_find_unused(guint turn, guint skipped, const GPtrArray *puzzles);
