/* No option vanishes without a word: one that has no effect is refused or mentioned. */
#pragma once

#include "options.h"
#include "setting-context.h"

/* Returns an empty array of MwSettingContext. */
GArray *mw_setting_contexts_new(void);
/* Adds the maze's context in each of the MwDestination. */
void mw_setting_contexts_add(GArray *contexts, MwSettingContext maze, const GArray *destinations);

/* Refuses an option that no context has a use for, if its row says so. What is only to be
 * mentioned is told once the command has succeeded. */
gboolean mw_options_check_use(const MwOptions *options, const GArray *contexts, GError **error);
