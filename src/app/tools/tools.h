/* The tools, and what they have in common. */
#pragma once

#include "tool.h"

extern const MwToolType mw_wall_tool, mw_entry_tool, mw_exit_tool, mw_route_tool, mw_lock_tool,
    mw_region_tool, mw_outline_tool, mw_play_tool, mw_false_path_tool, mw_item_tool;

static inline const MwMaze *mw_toolbox_maze(const MwToolbox *box)
{
    return mw_document_get_maze(box->document);
}

static inline MwCell mw_toolbox_cell_at(const MwToolbox *box, MwPoint point)
{
    return mw_grid_cell_at(mw_toolbox_maze(box)->grid, point);
}

static inline MwSymmetry mw_toolbox_symmetry(const MwToolbox *box)
{
    return mw_symmetry_of(mw_toolbox_maze(box),
                          mw_document_get_design(box->document)->recipe.symmetry);
}

/* Returns the marker whose sign, letter or label is at the point, or NULL. */
const MwMarker *mw_toolbox_marker_at(const MwToolbox *box, MwPoint point);

/* The side of a floor cell that a click at this point means, or MW_NO_EDGE. */
MwEdge mw_side_clicked(const MwMaze *maze, MwPoint point);
/* The side whose middle a drag passes at this point, along it or across it, or MW_NO_EDGE. */
MwEdge mw_side_passed(const MwMaze *maze, MwPoint point);

/* Ends an edit that was not balanced wall by wall. If Keep Perfect is on, the maze is then repaired
 * near `focus`. */
void mw_toolbox_end_rough_edit(MwToolbox *box, MwPoint focus);

/* Ends the edit, and completes the maze near `focus` as a part of the same step. */
void mw_toolbox_end_and_mend(MwToolbox *box, MwPoint focus);

/* Makes a cell and its symmetric images solid or floor, unless an endpoint or item is there. */
void mw_toolbox_paint_cell(MwToolbox *box, MwCell cell, gboolean solid);
