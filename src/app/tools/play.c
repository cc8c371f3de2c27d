/* Tries the puzzle: traces a way from the entry through the passages. It changes nothing. */
#include "tools.h"

#include "trail.h"

static void begin(MwToolbox *box, gpointer trail)
{
    const MwCell entry = mw_maze_end_cell(mw_toolbox_maze(box), MW_ENTRY);
    if (mw_trail_head(trail) == MW_NO_CELL && entry != MW_NO_CELL)
        mw_trail_start(trail, entry);
}

static void go_to(MwToolbox *box, MwTrail *trail, MwCell cell)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    const MwCell before = mw_trail_head(trail);
    if (before == MW_NO_CELL) {
        mw_document_notify(box->document, _("Place an entry first"));
        return;
    }
    mw_trail_follow(trail, maze, cell, TRUE);
    if (mw_trail_head(trail) == before || mw_trail_head(trail) != mw_maze_end_cell(maze, MW_EXIT))
        return;
    const guint steps = trail->cells->len - 1;
    g_autofree char *message = g_strdup_printf(
        ngettext("You found the way, in %u step!", "You found the way, in %u steps!", steps),
        steps);
    gtk_widget_activate_action(box->widget, "win.toast", "s", message);
}

static void visit(MwToolbox *box, gpointer trail, MwPoint point)
{
    go_to(box, trail, mw_toolbox_cell_at(box, point));
}

static void press(MwToolbox *box, gpointer trail, MwPoint point)
{
    if (!mw_trail_return_to(trail, mw_toolbox_cell_at(box, point)))
        visit(box, trail, point);
}

static void steer(MwToolbox *box, gpointer trail, MwPoint direction)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    const MwCell head = mw_trail_head(trail);
    const MwEdge way =
        head != MW_NO_CELL
            ? mw_grid_side_toward(maze->grid, head, mw_maze_passages(maze, head), direction)
            : MW_NO_EDGE;
    const MwCell next = way != MW_NO_EDGE ? mw_maze_beyond(maze, way) : MW_NO_CELL;
    if (!mw_trail_return_to(trail, next))
        go_to(box, trail, next);
    if (next != MW_NO_CELL)
        mw_viewport_reveal(box->viewport, mw_grid_center(maze->grid, next));
}

static void apply(MwToolbox *box, gpointer trail)
{
    mw_trail_clear(trail);
    begin(box, trail);
}

static void draw(MwToolbox *box, gpointer trail, MwCairoPainter *painter)
{
    mw_trail_draw(trail, box, painter);
}

const MwToolType mw_play_tool = {
    .choice = {"play", N_("Play"), N_("Find the way: drag from the dot, or use the arrow keys.")},
    .apply_label = N_("Start Again"),
    .key = GDK_KEY_8,
    .size = sizeof(MwTrail),
    .basis = MW_DEPENDS_ON_WALLS,
    .press = press,
    .visit = visit,
    .hover = begin,
    .steer = steer,
    .apply = apply,
    .draw = draw,
    .clear = mw_trail_clear,
};
