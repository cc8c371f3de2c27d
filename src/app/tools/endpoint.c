/* Places the entry or the exit where the pointer is let go: in a gap if that is at the border. */
#include "tools.h"

#include "boundary.h"
#include "endpoints.h"

#define INSIDE_REACH 0.36
#define OUTSIDE_REACH 6.0

typedef struct {
    gboolean moved;
} EndpointTool;

static MwEdge place_at(const MwToolbox *box, MwPoint point)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    const MwCell cell = mw_toolbox_cell_at(box, point);
    const gboolean inside = mw_maze_covers(maze, point);
    const MwEdge gap = mw_gap_near(
        maze, point, inside ? INSIDE_REACH * maze->grid->type->clearance : OUTSIDE_REACH);
    return gap != MW_NO_EDGE || !inside ? gap : mw_edge(cell, MW_NO_SIDE);
}

static void press(MwToolbox *box, gpointer state, MwPoint point G_GNUC_UNUSED)
{
    /* A marker that is only clicked with the wall tool stays where it is. */
    ((EndpointTool *)state)->moved = box->kind == box->acting;
}

static void visit(MwToolbox *box G_GNUC_UNUSED, gpointer state, MwPoint point G_GNUC_UNUSED)
{
    ((EndpointTool *)state)->moved = TRUE;
}

static void release(MwToolbox *box, gpointer state)
{
    const MwEnd end = box->acting == MW_TOOL_ENTRY ? MW_ENTRY : MW_EXIT;
    const MwEdge place = place_at(box, box->pointer);
    const MwMaze *shown = mw_toolbox_maze(box);
    if (place == MW_NO_EDGE || !((EndpointTool *)state)->moved)
        return;
    if (mw_edge_cell(place) == mw_maze_end_cell(shown, !end) &&
        (shown->grid->cell_count > 1 || place == shown->ends[!end])) {
        mw_document_notify(box->document, _("The entry and the exit must be in different places"));
        return;
    }
    MwMaze *maze = mw_document_edit(box->document);
    if (maze)
        mw_endpoint_move(maze, end, place);
    mw_document_end_edit(box->document);
}

static void draw(MwToolbox *box, gpointer state G_GNUC_UNUSED, MwCairoPainter *painter)
{
    const MwEdge place = box->hovering ? place_at(box, box->pointer) : MW_NO_EDGE;
    if (place == MW_NO_EDGE)
        return;
    mw_highlight_cell(painter, mw_toolbox_maze(box)->grid, mw_edge_cell(place), MW_HIGHLIGHT_COLOR,
                      TRUE);
    if (mw_edge_side(place) != MW_NO_SIDE)
        mw_highlight_side(painter, box->scene, place, MW_HIGHLIGHT_COLOR);
}

#define ENDPOINT_TOOL                                                                    \
    .size = sizeof(EndpointTool), .aims_at_sides = TRUE, .press = press, .visit = visit, \
    .release = release, .draw = draw

const MwToolType mw_entry_tool = {
    .choice = {"entry", N_("Entry"),
               N_("Click the border to open the entry there, or a cell to start inside.")},
    ENDPOINT_TOOL,
};

const MwToolType mw_exit_tool = {
    .choice = {"exit", N_("Exit"),
               N_("Click the border to open the exit there, or a cell to end inside.")},
    ENDPOINT_TOOL,
};
