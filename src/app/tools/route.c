/* Draws the solution. On reaching the exit, or when asked, the maze is built around it. */
#include "tools.h"

#include "constraints/route.h"
#include "trail.h"

static void press(MwToolbox *box, gpointer trail, MwPoint point)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    const MwCell cell = mw_toolbox_cell_at(box, point);
    if (!mw_maze_is_floor(maze, cell)) {
        /* The entry's arrow is outside, and a natural place to start. */
        const MwCell entry = mw_maze_end_cell(maze, MW_ENTRY);
        if (entry != MW_NO_CELL && mw_point_distance(point, mw_grid_center(maze->grid, entry)) < 4)
            mw_trail_start(trail, entry);
        return;
    }
    if (mw_trail_return_to(trail, cell))
        return;
    mw_trail_follow(trail, maze, cell, FALSE);
    if (mw_trail_head(trail) != cell)
        mw_trail_start(trail, cell);
}

static void visit(MwToolbox *box, gpointer trail, MwPoint point)
{
    mw_trail_follow(trail, mw_toolbox_maze(box), mw_toolbox_cell_at(box, point), FALSE);
    mw_trail_pass_under(trail, mw_toolbox_maze(box), mw_toolbox_cell_at(box, point));
}

static void apply(MwToolbox *box, gpointer state)
{
    const MwTrail *trail = state;
    if (!trail->cells || trail->cells->len < 2) {
        mw_document_notify(box->document, _("Draw a route first"));
        return;
    }
    g_autofree char *route = mw_route_format(mw_toolbox_maze(box)->grid, trail->cells);
    mw_document_set_apart(box->document, "route", route, NULL);
    gtk_widget_activate_action(box->widget, "win.reveal", "s", "solution");
}

static void release(MwToolbox *box, gpointer state)
{
    const MwTrail *trail = state;
    if (trail->cells && trail->cells->len > 1 &&
        mw_trail_head(trail) == mw_maze_end_cell(mw_toolbox_maze(box), MW_EXIT))
        apply(box, state);
}

static void draw(MwToolbox *box, gpointer trail, MwCairoPainter *painter)
{
    mw_trail_draw_over_walls(trail, box, painter);
}

const MwToolType mw_route_tool = {
    .choice = {"route", N_("Draw Solution"),
               N_("Drag a route from the entry to the exit. Drag back to erase.")},
    .apply_label = N_("Build Maze"),
    .key = GDK_KEY_4,
    .size = sizeof(MwTrail),
    .needs_walls = TRUE,
    .press = press,
    .visit = visit,
    .release = release,
    .apply = apply,
    .draw = draw,
    .clear = mw_trail_clear,
};
