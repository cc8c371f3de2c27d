/* Makes the maze of a design whose size may come from its page: one for an age, or with the size
 * "fill". */
#pragma once

#include "sheet-layout.h"

/* Like mw_make_maze(). `room` is that for the maze and its markers; NULL for the design's own page.
 */
MwMaze *mw_make_maze_for_page(const MwDesign *design, const MwMaze *pattern, const MwExtent *room,
                              const MwProgress *progress, GError **error);

/* Whether the outline has forced cells on the maze that are finer than its recipe asks for. */
gboolean mw_design_has_finer_cells(const MwDesign *design);
