/* Makes the maze of a design whose size may come from its page: one for an age, or with the size
 * "fill". */
#pragma once

#include "page/sheet-layout.h"

/* Like mw_make_maze(). `areas` holds the space for the maze and its markers, upright and turned. If
 * it is NULL, the design's own page is used. */
MwMaze *mw_make_maze_for_page(const MwDesign *design, const MwMaze *pattern, const MwExtent *areas,
                              const MwProgress *progress, GError **error);

/* Gives the size for a recipe that fills its page. */
gboolean mw_choose_size_for_page(const MwDesign *design, const MwExtent *areas, MwSize *size,
                                 const MwProgress *progress, GError **error);

/* Returns the width in mm of the passages on the design's own page, if its outline has made them
 * much narrower than were asked for; else 0. */
double mw_find_narrowed_passage(const MwDesign *design);
