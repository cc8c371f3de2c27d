/* Toggles walls, tiles and crossings. The first one of a stroke decides whether it draws or erases.
 */
#include "tools.h"

#include "constraints/crossings.h"
#include "wall-stroke.h"

#include <glib/gi18n.h>

#define CROSSING_REACH 0.27

typedef enum {
    NOTHING,
    SIDES,
    TILES,
    CROSSING,
} Target;

typedef struct {
    Target target;
    MwCell cell;
    MwEdge edge, balance;
    gboolean solid;
    MwWallStroke *stroke;
} WallTool;

static void aim(const MwToolbox *box, WallTool *tool, MwPoint point)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    tool->cell = mw_toolbox_cell_at(box, point);
    tool->edge = tool->balance = MW_NO_EDGE;
    if (mw_maze_has_tiles(maze)) {
        tool->target = tool->cell != MW_NO_CELL ? TILES : NOTHING;
    } else if (maze->grid->kind == MW_GRID_WEAVE && mw_maze_is_floor(maze, tool->cell) &&
               (maze->cells[tool->cell] & MW_CROSSING ||
                mw_point_distance(point, mw_grid_center(maze->grid, tool->cell)) <
                    CROSSING_REACH)) {
        tool->target = CROSSING;
    } else {
        tool->edge = mw_side_clicked(maze, point);
        tool->target = tool->edge != MW_NO_EDGE ? SIDES : NOTHING;
    }
    if (tool->target == SIDES && mw_maze_touches_crossing(maze, tool->edge)) {
        tool->target = CROSSING;
        tool->cell = mw_edge_cell(mw_grid_twin(maze->grid, tool->edge));
    }
}

static void hover(MwToolbox *box, gpointer state)
{
    WallTool *tool = state;
    tool->target = NOTHING;
    if (box->hovering)
        aim(box, tool, box->pointer);
    if (tool->target == SIDES && box->keep_perfect)
        tool->balance =
            mw_wall_stroke_foresee(mw_toolbox_maze(box), tool->edge, box->search_budget);
}

static void toggle_crossing(MwToolbox *box, MwCell cell)
{
    g_autoptr(GError) error = NULL;
    MwMaze *maze = mw_document_edit(box->document);
    const MwSymmetry symmetry = mw_toolbox_symmetry(box);
    const guint had = mw_toolbox_maze(box)->cells[cell] & MW_CROSSING;
    for (guint i = 0; maze && !error && i < MAX(symmetry.order, 1); i++) {
        if ((maze->cells[cell] & (MW_CROSSING | MW_SOLID)) == had &&
            !mw_crossing_toggle(maze, cell, &error))
            mw_document_notify(box->document, error->message);
        cell = mw_symmetry_next_cell(&symmetry, maze->grid, cell);
    }
}

static void press(MwToolbox *box, gpointer state, MwPoint point)
{
    WallTool *tool = state;
    const MwMaze *maze = mw_toolbox_maze(box);
    if (tool->stroke && mw_wall_stroke_is_busy(tool->stroke)) {
        tool->target = NOTHING;
        mw_document_notify(box->document, _("Still keeping the last change perfect; try again"));
        return;
    }
    g_clear_pointer(&tool->stroke, mw_wall_stroke_free);
    aim(box, tool, point);
    if (tool->target == SIDES) {
        tool->stroke = mw_wall_stroke_new(box->document, !mw_maze_is_open(maze, tool->edge),
                                          box->keep_perfect, box->search_budget);
        mw_wall_stroke_add(tool->stroke, tool->edge);
    } else if (tool->target == TILES) {
        tool->solid = mw_maze_is_floor(maze, tool->cell);
        mw_toolbox_paint_cell(box, tool->cell, tool->solid);
    } else if (tool->target == CROSSING) {
        toggle_crossing(box, tool->cell);
    } else if (mw_maze_is_floor(maze, tool->cell)) {
        mw_document_notify(box->document,
                           _("This wall is fixed, as a way through it would be too narrow"));
    }
}

static void visit(MwToolbox *box, gpointer state, MwPoint point)
{
    const WallTool *tool = state;
    if (tool->target == TILES)
        mw_toolbox_paint_cell(box, mw_toolbox_cell_at(box, point), tool->solid);
    else if (tool->target == SIDES)
        mw_wall_stroke_add(tool->stroke, mw_side_passed(mw_toolbox_maze(box), point));
}

static void release(MwToolbox *box, gpointer state)
{
    const WallTool *tool = state;
    if (tool->target == SIDES)
        mw_wall_stroke_end(tool->stroke);
    else if (tool->target != NOTHING)
        mw_toolbox_end_rough_edit(box, mw_grid_center(mw_toolbox_maze(box)->grid, tool->cell));
}

static void draw(MwToolbox *box, gpointer state, MwCairoPainter *painter)
{
    const WallTool *tool = state;
    if (box->pressed || tool->target == NOTHING)
        return;
    if (tool->target != SIDES)
        mw_highlight_cell(painter, mw_toolbox_maze(box)->grid, tool->cell, MW_HIGHLIGHT_COLOR,
                          TRUE);
    else
        mw_highlight_side(painter, box->scene, tool->edge, MW_HIGHLIGHT_COLOR);
    if (tool->balance != MW_NO_EDGE)
        mw_highlight_side(painter, box->scene, tool->balance, MW_BALANCE_COLOR);
}

static void clear(gpointer state)
{
    g_clear_pointer(&((WallTool *)state)->stroke, mw_wall_stroke_free);
}

const MwToolType mw_wall_tool = {
    .choice =
        {"walls", N_("Walls"),
         N_("Click to add or remove a wall, or drag along several. Drag an arrow to move it.")},
    .key = GDK_KEY_1,
    .size = sizeof(WallTool),
    .aims_at_sides = TRUE,
    .press = press,
    .visit = visit,
    .release = release,
    .hover = hover,
    .draw = draw,
    .clear = clear,
};
