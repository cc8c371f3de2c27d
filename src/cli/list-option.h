/* --list: a maze for each row of a table, or for each image in a folder. */
#pragma once

#include "maze-list.h"
#include "options.h"

void mw_options_offer_list(MwOptions *options);

/* Reads the file of --list into `list`, and attaches it to each MwDestination. Without the option
 * it does nothing. It fails if no column of the list is used. */
gboolean mw_options_read_list(const MwOptions *options, GArray *destinations, MwList **list,
                              GError **error);

/* Adds the images that the list names to `sources`, an array of MwSource, so that no output
 * overwrites them. `list` may be NULL. */
void mw_options_protect_list(MwOptions *options, const MwList *list, GArray *sources);

/* Applies a row of the list to the design, and fails if no maze can be made from it. The error
 * names the row. */
gboolean mw_list_check_row(const MwList *list, guint row, MwDesign *design, GError **error);
