/* Places the entry or the exit where the pointer is let go: in a gap if that is at the border. */
#include "tools.h"

#include "layer/false-ends.h"
#include "maze/boundary.h"
#include "maze/endpoints.h"
#include "repair/designed-balance.h"

#define INSIDE_REACH 0.36
#define OUTSIDE_REACH 6.0

typedef struct {
    gboolean moved;
    MwEdge held; /* the place of the marker that is dragged, which may be a false one */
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

static void press(MwToolbox *box, gpointer state, MwPoint point)
{
    const MwMarker *marker = mw_toolbox_marker_at(box, point);
    /* A marker that is only clicked with the wall tool stays where it is. */
    *(EndpointTool *)state =
        (EndpointTool){box->kind == box->acting, marker ? marker->place : MW_NO_EDGE};
}

static void visit(MwToolbox *box G_GNUC_UNUSED, gpointer state, MwPoint point G_GNUC_UNUSED)
{
    ((EndpointTool *)state)->moved = TRUE;
}

/* `held` is the false end that moves, or NULL for the true one. */
static gboolean is_taken(const MwMaze *maze, MwEdge place, MwEnd end, const MwItem *held)
{
    const MwCell cell = mw_edge_cell(place);
    const MwItem *there = mw_layer_find(maze->layer, MW_FALSE_END_KINDS, cell);
    return (there && there != held) || (held && cell == mw_maze_end_cell(maze, end)) ||
           (cell == mw_maze_end_cell(maze, !end) &&
            (maze->grid->cell_count > 1 || place == maze->ends[!end]));
}

static void release(MwToolbox *box, gpointer state)
{
    const MwEnd end = box->acting == MW_TOOL_ENTRY ? MW_ENTRY : MW_EXIT;
    const MwEdge place = place_at(box, box->pointer);
    const MwMaze *shown = mw_toolbox_maze(box);
    if (place == MW_NO_EDGE || !((EndpointTool *)state)->moved)
        return;
    const MwItem *held = mw_layer_find(shown->layer, MW_KIND(mw_false_end_kind(end)),
                                       mw_edge_cell(((EndpointTool *)state)->held));
    if (is_taken(shown, place, end, held)) {
        mw_document_notify(box->document, _("The entry and the exit must be in different places"));
        return;
    }
    MwMaze *maze = place != (held ? held->place : shown->ends[end]) || !mw_maze_gap_at(shown, place)
                       ? mw_document_edit(box->document)
                       : NULL;
    if (maze && held)
        mw_false_end_move(maze, held, place);
    else if (maze)
        mw_endpoint_move(maze, end, place);
    if (maze && mw_balance_needs_design(maze))
        mw_toolbox_end_and_mend(box, box->pointer);
    else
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
    .key = GDK_KEY_2,
    ENDPOINT_TOOL,
};

const MwToolType mw_exit_tool = {
    .choice = {"exit", N_("Exit"),
               N_("Click the border to open the exit there, or a cell to end inside.")},
    .key = GDK_KEY_3,
    ENDPOINT_TOOL,
};
