/* Makes the maze of a design whose size may come from its page: one for an age, or with the size
 * "fill". */
#pragma once

#include "page/sheet-layout.h"

/* Like mw_make_maze(). `rooms` are those for the maze and its markers, upright and turned; NULL for
 * the design's own page. */
MwMaze *mw_make_maze_for_page(const MwDesign *design, const MwMaze *pattern, const MwExtent *rooms,
                              const MwProgress *progress, GError **error);

/* Gives the size for a recipe that fills its page. */
gboolean mw_choose_size_for_page(const MwDesign *design, const MwExtent *rooms, MwSize *size,
                                 const MwProgress *progress, GError **error);

/* Returns the width in mm of the passages on the design's own page, if its outline has made them
 * much narrower than were asked for; else 0. */
double mw_find_narrowed_passage(const MwDesign *design);
