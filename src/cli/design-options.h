/* The designs that a command works on: new ones from its options, or the files that it names. */
#pragma once

#include "options.h"
#include "read-maze.h"

/* In this order, these add the recipe's options with --threads, --read-wall-digit, and
 * --to-tiles. */
void mw_options_offer_recipe(MwOptions *options);
void mw_options_offer_reading(MwOptions *options);
void mw_options_offer_conversion(MwOptions *options);

/* Applies all that belongs to the recipe, the look and the page. */
gboolean mw_options_apply_to_design(const MwOptions *options, MwDesign *design, GError **error);
/* Returns a design without a maze, whose algorithm suits its grid. If no seed was given, it gets a
 * random one, which mw_options_report_seed() prints. */
MwDesign *mw_options_new_design(const MwOptions *options, GError **error);
void mw_options_report_seed(const MwOptions *options, const MwDesign *design);
gboolean mw_options_threads(const MwOptions *options, guint *threads, GError **error);

/* Reads the input file with this index, and passes the reader's warnings on to the user. */
MwReading *mw_options_read(const MwOptions *options, guint index, const MwProgress *progress,
                           GError **error);

gboolean mw_options_want_tiles(const MwOptions *options);
/* Converts the maze if --to-tiles was given. */
gboolean mw_options_convert(const MwOptions *options, MwDesign *design, GError **error);
