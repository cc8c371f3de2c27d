/* No option vanishes without a word: one that has no effect is refused or mentioned. */
#pragma once

#include "options.h"
#include "situation.h"

/* Returns an empty array of MwSituation. */
GArray *mw_situations_new(void);
/* Adds the maze's situation in each of the MwDestination. */
void mw_situations_add(GArray *situations, MwSituation maze, const GArray *destinations);

/* Refuses an option that no situation has a use for, if its row says so. What is only to be
 * mentioned is told once the command has succeeded. */
gboolean mw_options_check_use(const MwOptions *options, const GArray *situations, GError **error);
