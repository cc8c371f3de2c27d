/* The designs that a command works on: new ones from its options, or the files that it names. */
#pragma once

#include "options.h"
#include "read-maze.h"

/* These add the recipe and --threads, --read-wall-digit, and --to-tiles. */
void mw_options_offer_recipe(MwOptions *options);
void mw_options_offer_reading(MwOptions *options);
void mw_options_offer_conversion(MwOptions *options);

/* Applies all that belongs to the recipe, the look and the page. */
gboolean mw_options_apply_to_design(const MwOptions *options, MwDesign *design, GError **error);
/* Returns a design without a maze, whose grid and algorithm go together. If no seed was given, it
 * has a random one, which mw_options_report_seed() tells the user. */
MwDesign *mw_options_new_design(const MwOptions *options, GError **error);
void mw_options_report_seed(const MwOptions *options, const MwDesign *design);
gboolean mw_options_threads(const MwOptions *options, guint *threads, GError **error);

/* Reads one of the files, and tells the user what the reader has to say. */
MwReading *mw_options_read(const MwOptions *options, guint index, const MwProgress *progress,
                           GError **error);

gboolean mw_options_want_tiles(const MwOptions *options);
/* Converts the maze if --to-tiles was given. */
gboolean mw_options_convert(const MwOptions *options, MwDesign *design, GError **error);
