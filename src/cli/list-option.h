/* --list: a maze for each row of a table, or for each image in a folder. */
#pragma once

#include "maze-list.h"
#include "options.h"

void mw_options_offer_list(MwOptions *options);

/* Sets `list`, unless the option was not given, and lets the array of MwDestination use it. It
 * refuses a list of which nothing is used. */
gboolean mw_options_read_list(const MwOptions *options, GArray *destinations, MwList **list,
                              GError **error);

/* Adds the images that the list, which may be NULL, names to the array of MwSource. */
void mw_options_protect_list(MwOptions *options, const MwList *list, GArray *sources);

/* Sets the design for a row, and refuses one that cannot give a maze. The error names the row. */
gboolean mw_list_check_row(const MwList *list, guint row, MwDesign *design, GError **error);
