/* Finds options that have no effect on any output, so that none is ignored silently. */
#pragma once

#include "options.h"
#include "setting-context.h"

/* Returns an empty array of MwSettingContext. */
GArray *mw_setting_contexts_new(void);
/* Appends a copy of the context `maze` for each MwDestination, with that destination's format. */
void mw_setting_contexts_add(GArray *contexts, MwSettingContext maze, const GArray *destinations);

/* Checks each given option against the contexts. One that has an effect in none of them is an error
 * or a note, depending on the severity of its unmet condition (MwUnmet). */
gboolean mw_options_check_use(const MwOptions *options, const GArray *contexts, GError **error);
