/* Brushes cells out of the maze, or into it if the stroke starts outside. */
#include "tools.h"

typedef struct {
    gboolean removes;
} OutlineTool;

static void visit(MwToolbox *box, gpointer state, MwPoint point)
{
    mw_toolbox_paint_cell(box, mw_toolbox_cell_at(box, point),
                          ((const OutlineTool *)state)->removes);
}

static void press(MwToolbox *box, gpointer state, MwPoint point)
{
    const MwCell cell = mw_toolbox_cell_at(box, point);
    ((OutlineTool *)state)->removes =
        cell == MW_NO_CELL || mw_maze_is_floor(mw_toolbox_maze(box), cell);
    visit(box, state, point);
}

static void release(MwToolbox *box, gpointer state G_GNUC_UNUSED)
{
    mw_toolbox_end_rough_edit(box, box->pointer);
}

static void draw(MwToolbox *box, gpointer state G_GNUC_UNUSED, MwCairoPainter *painter)
{
    const MwCell cell = box->hovering ? mw_toolbox_cell_at(box, box->pointer) : MW_NO_CELL;
    if (cell != MW_NO_CELL)
        mw_highlight_cell(painter, mw_toolbox_maze(box)->grid, cell, MW_HIGHLIGHT_COLOR, TRUE);
}

const MwToolType mw_outline_tool = {
    .choice = {"outline", N_("Paint Outline"),
               N_("Drag over cells to take them out of the maze, or over empty ones to add them.")},
    .size = sizeof(OutlineTool),
    .needs_walls = TRUE,
    .press = press,
    .visit = visit,
    .release = release,
    .draw = draw,
};
