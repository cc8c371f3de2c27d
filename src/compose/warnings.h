/* Warnings that a result differs from what was asked for. Each function returns a sentence that
 * says why, or NULL. */
#pragma once

#include "design.h"

/* Warns if a maze misses the level that was asked for. The maze must not have been edited. */
char *mw_describe_missed_difficulty(const MwDesign *design, const MwProgress *progress);
/* Warns of a font that is not installed, or whose name includes a size. `drawn` is FALSE for a
 * format that draws no text, where only a text outline needs its font. */
char *mw_describe_font_problem(const MwDesign *design, gboolean drawn);

/* Returns the warning for a new maze: any remark on its outline, and that it needed smaller cells
 * than were asked for or else that it missed its level. */
char *mw_describe_warning(const MwDesign *design, const MwProgress *progress);
