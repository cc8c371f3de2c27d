/* Where -o and --answer say to write, and in which formats. */
#pragma once

#include "batch.h"
#include "options.h"

/* Adds those options, and the ones for the look, the page and the format. */
void mw_options_offer_writing(MwOptions *options);
/* Returns an array of MwDestination. */
GArray *mw_options_destinations(const MwOptions *options, GError **error);
/* Returns the files that must not be overwritten, as an array of MwSource: the images named in
 * options, and the input files. An input file may still be replaced by an output in
 * `own_format`. */
GArray *mw_options_sources(const MwOptions *options, MwFormat own_format);
/* Refuses to write a PDF or PNG to standard output if that is a terminal. */
gboolean mw_check_standard_output(MwFormat format, GError **error);
