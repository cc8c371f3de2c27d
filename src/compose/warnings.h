/* Says where a result is not what was asked for, and why. Each returns a sentence, or NULL. */
#pragma once

#include "design.h"

/* For a maze that is as its recipe made it, and does not belong to the level asked for. */
char *mw_describe_missed_difficulty(const MwDesign *design, const MwProgress *progress);
/* For a font that is not installed. `drawn` is FALSE for a format
 * that is no picture, which leaves only the font of an outline. */
char *mw_describe_font_problem(const MwDesign *design, gboolean drawn);

/* The same, or else that its outline needed finer cells than were asked for. */
char *mw_describe_warning(const MwDesign *design, const MwProgress *progress);
